package escaque.analysis.tactics;

import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A small alpha-beta search for material, which shares no code with the motifs that it judges. */
final class AlphaBeta {
  private static final int[] VALUES = {0, 1, 3, 3, 5, 9, 0};
  private static final int MATE = 1000;
  private static final int MOST_PLIES = 10;

  private AlphaBeta() {}

  /** Whether the side to move loses material or is mated, whichever of these moves it makes. */
  static boolean losesWithEvery(Position position, IntPredicate isTried) {
    int now = balance(position);
    return Arrays.stream(Moves.legal(position))
        .filter(isTried)
        .allMatch(move -> -after(position, move, -now, -now + 1, 1, 2) < now);
  }

  /** Whether the side to move wins material with one of these captures. */
  static boolean winsWithACapture(Position position, IntPredicate isTried) {
    int now = balance(position);
    return Arrays.stream(Moves.legal(position))
        .filter(move -> Move.isCapture(move) && isTried.test(move))
        .anyMatch(move -> -after(position, move, -now - 1, -now, 1, 0) > now);
  }

  /**
   * The material of the next side to move, once the captures are over. A check gains a move: as
   * long as {@code tempi} last, any move may follow its answer.
   */
  private static int after(Position before, int move, int alpha, int beta, int ply, int tempi) {
    Position position = before.copy();
    position.play(move);
    boolean hasFreeMove = before.isCheck() && ply % 2 == 0 && tempi > 0;
    boolean triesAll = position.isCheck() || hasFreeMove;
    int best = triesAll ? -MATE : balance(position);
    if (ply == MOST_PLIES || best >= beta) {
      return balance(position);
    }
    for (int next : Moves.legal(position)) {
      if (triesAll || Move.isCapture(next) || Move.promotion(next) == Role.QUEEN) {
        int left = hasFreeMove ? tempi - 1 : ply % 2 == 0 ? 0 : tempi;
        best = Math.max(best, -after(position, next, -beta, -Math.max(alpha, best), ply + 1, left));
        if (best >= beta) {
          break;
        }
      }
    }
    return best;
  }

  private static int balance(Position position) {
    int balance = 0;
    for (int role = Role.PAWN; role < Role.KING; role++) {
      long men = position.pieces(role);
      balance +=
          VALUES[role]
              * (Squares.count(men & position.ours()) - Squares.count(men & position.theirs()));
    }
    return balance;
  }
}
