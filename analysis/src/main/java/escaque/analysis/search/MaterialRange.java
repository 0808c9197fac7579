package escaque.analysis.search;

import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import java.io.Serializable;

/** The men that one side may have: the fewest and the most of each role but the king. */
final class MaterialRange implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int ANY_NUMBER = 16;

  private final int[] fewest = new int[Role.KING];
  private final int[] most = new int[Role.KING];

  /** Each letter is one man; with {@code ?} one or none, {@code *} any, {@code +} at least one. */
  MaterialRange(String letters) {
    int role = Role.NONE;
    for (int index = 0; index < letters.length(); index++) {
      char sign = letters.charAt(index);
      if (Character.isLetter(sign)) {
        role = Role.ofLetter(sign);
        fewest[role]++;
        most[role]++;
      } else {
        fewest[role] -= sign == '+' ? 0 : 1;
        most[role] += sign == '?' ? 0 : ANY_NUMBER;
      }
    }
  }

  boolean fits(Position position, int color) {
    long side = position.side(color);
    // From the queen down, since pawns are the most often left open.
    for (int role = Role.QUEEN; role >= Role.PAWN; role--) {
      int count = Squares.count(position.pieces(role) & side);
      if (count < fewest[role] || count > most[role]) {
        return false;
      }
    }
    return true;
  }

  /** Whether a side still has the men for it, if spare pawns promote. */
  boolean canFollow(Position position, int color) {
    long side = position.side(color);
    int pawnsNeeded = fewest[Role.PAWN];
    for (int role = Role.KNIGHT; role <= Role.QUEEN; role++) {
      pawnsNeeded += Math.max(0, fewest[role] - Squares.count(position.pieces(role) & side));
    }
    return Squares.count(position.pieces(Role.PAWN) & side) >= pawnsNeeded;
  }

  /**
   * Whether a side with such men can end the game with those of a stretch of its final material.
   */
  boolean canEndWith(String material, int from, int to, String moves) {
    int promotions = 0;
    int at = from + 1;
    for (int role = Role.QUEEN; role > Role.PAWN; role--) {
      int first = at;
      while (at < to && material.charAt(at) == Role.letter(role)) {
        at++;
      }
      promotions += Math.max(0, at - first - most[role]);
    }
    int pawns = to - at;
    return pawns + promotions <= most[Role.PAWN] && (promotions == 0 || moves.indexOf('=') >= 0);
  }
}
