package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;

/**
 * Counts out the captures on one square: each side takes with its cheapest man that is not pinned
 * to its king, and may stop. Men missing from {@code occupied} have left the board.
 */
final class Exchange {
  private static final int KINGS_VALUE = 100;
  private static final int[] VALUES = {0, 1, 3, 3, 5, 9, KINGS_VALUE, 0};

  private Exchange() {}

  /** What the man on a square is worth, in pawns. */
  static int value(Position position, int square) {
    return VALUES[position.roleAt(square) & 7];
  }

  /** Whether a man of the side that has just moved would win material by taking the target. */
  static boolean wins(Position position, int man, int target, long occupied) {
    int mover = Color.opposite(position.turn());
    return gains(position, mover, man, target, occupied, value(position, target) - 1)
        && !isPinned(position, mover, man, target, occupied);
  }

  /** Whether a side can take the man on a square and come out at least so many pawns ahead. */
  static boolean canGain(Position position, int color, int square, long occupied, int pawns) {
    long takers = position.attackers(square, color, occupied) & occupied;
    int taker = takers == 0 ? Square.NONE : firstToTake(position, color, takers, square, occupied);
    return taker != Square.NONE
        && gains(position, color, taker, square, occupied, value(position, square) - pawns);
  }

  /** Whether the side to move can take this man and gain at least so many pawns. */
  static boolean canBeTaken(Position position, int square, int pawns) {
    int them = position.turn();
    long occupied = position.occupied();
    if ((position.checkers() & ~Squares.of(square)) == 0) {
      return canGain(position, them, square, occupied, pawns);
    }
    // Another piece checks, so only the king has the time.
    int king = position.king(them);
    return Squares.contains(Attacks.king(king), square)
        && gains(position, them, king, square, occupied, 0);
  }

  /** Whether a capture, and those that follow it, cost the first side no more than it can spare. */
  private static boolean gains(
      Position position, int first, int firstTaker, int square, long occupied, int canSpare) {
    int color = first;
    int taker = firstTaker;
    long left = occupied;
    for (int spare = canSpare; spare >= 0; color = Color.opposite(color)) {
      int risked = value(position, taker);
      left &= ~Squares.of(taker);
      long replies = position.attackers(square, Color.opposite(color), left) & left;
      if (spare >= risked || replies == 0) {
        return color == first;
      }
      if (risked == KINGS_VALUE) {
        // Even a pinned man keeps a king away.
        break;
      }
      taker = firstToTake(position, Color.opposite(color), replies, square, left);
      if (taker == Square.NONE) {
        return color == first;
      }
      spare = risked - spare - 1;
    }
    return color != first;
  }

  private static int firstToTake(
      Position position, int color, long men, int square, long occupied) {
    for (long rest = men; rest != 0; ) {
      int man = cheapest(position, rest);
      if (!isPinned(position, color, man, square, occupied)) {
        return man;
      }
      rest ^= Squares.of(man);
    }
    return Square.NONE;
  }

  /** Which it is cannot be predicted, so this does not branch. */
  private static int cheapest(Position position, long men) {
    long cheapest = ifAny(men & position.pieces(Role.QUEEN), men);
    cheapest = ifAny(men & position.pieces(Role.ROOK), cheapest);
    cheapest = ifAny(men & (position.pieces(Role.KNIGHT) | position.pieces(Role.BISHOP)), cheapest);
    return Squares.first(ifAny(men & position.pieces(Role.PAWN), cheapest));
  }

  private static long ifAny(long men, long otherwise) {
    return men | (otherwise & ((Squares.count(men) - 1) >> 31));
  }

  /** A check that stands now will have been answered, so it pins nothing. */
  private static boolean isPinned(Position position, int color, int from, int to, long occupied) {
    int king = position.king(color);
    long line = Attacks.ray(king, from);
    long sliders = line & Lines.slidersAimedAt(position, king);
    long snipers = sliders & occupied & ~position.side(color) & ~position.checkers();
    return snipers != 0
        && !Squares.contains(line, to)
        && (snipers & Attacks.queen(king, occupied & ~Squares.of(from))) != 0;
  }
}
