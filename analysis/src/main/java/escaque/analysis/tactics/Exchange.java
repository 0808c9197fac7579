package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Square;
import escaque.rules.Squares;

/**
 * Counts out the captures on one square: each side takes with its cheapest man that is not pinned
 * to its king, and may stop. A side is the set of its men, and those missing from {@code occupied}
 * have left the board.
 */
final class Exchange {
  private Exchange() {}

  /** Whether a man of the side that has just moved would win material by taking the target. */
  static boolean wins(PieceSets board, int man, int target, long occupied) {
    int spare = board.value(target) - 1;
    return (spare >= board.value(man) || gains(board, board.movers, man, target, occupied, spare))
        && !isPinned(board, board.movers, man, target, occupied);
  }

  /** Whether a side can take the man on a square and come out at least so many pawns ahead. */
  static boolean canGain(PieceSets board, long side, int square, long occupied, int pawns) {
    long takers = board.position.attackers(square, occupied) & side & occupied;
    int taker = firstToTake(board, side, takers, square, occupied);
    return taker != Square.NONE
        && board.value(square) >= pawns
        && gains(board, side, taker, square, occupied, board.value(square) - pawns);
  }

  /** Whether the side to move can take this man and gain at least so many pawns. */
  static boolean canBeTaken(PieceSets board, int square, int pawns) {
    if ((board.position.checkers() & ~Squares.of(square)) == 0) {
      return canGain(board, board.enemies, square, board.occupied, pawns);
    }
    // Another piece checks, so only the king has the time.
    long king = board.kings & board.enemies;
    return (Attacks.king(square) & king) != 0
        && board.value(square) >= pawns
        && (board.position.attackers(square, board.occupied ^ king) & board.movers) == 0;
  }

  /** Whether a capture, and those that follow it, cost the first side no more than it can spare. */
  private static boolean gains(
      PieceSets board, long first, int firstTaker, int square, long occupied, int canSpare) {
    long side = first;
    int taker = firstTaker;
    long left = occupied & ~Squares.of(taker);
    long attackers = board.position.attackers(square, left);
    for (int spare = canSpare; spare < board.value(taker); side ^= board.occupied) {
      int risked = board.value(taker);
      long replies = attackers & left & ~side;
      if (risked == PieceSets.KINGS_VALUE && replies != 0) {
        // Even a pinned man keeps a king away.
        return side != first;
      }
      taker = firstToTake(board, side ^ board.occupied, replies, square, left);
      if (taker == Square.NONE) {
        break;
      }
      spare = risked - spare - 1;
      left &= ~Squares.of(taker);
      if ((Attacks.ray(square, taker) & board.position.slidersInLineWith(square) & left) != 0) {
        attackers = board.position.attackers(square, left);
      }
    }
    return side == first;
  }

  private static int firstToTake(PieceSets board, long side, long men, int square, long occupied) {
    if (men == 0) {
      return Square.NONE;
    }
    int man = board.cheapest(men);
    return isPinned(board, side, man, square, occupied)
        ? firstToTakeBut(man, board, side, men, square, occupied)
        : man;
  }

  /** Apart, so that {@link #firstToTake} is not recursive and can be inlined. */
  private static int firstToTakeBut(
      int pinned, PieceSets board, long side, long men, int square, long occupied) {
    return firstToTake(board, side, men ^ Squares.of(pinned), square, occupied);
  }

  private static boolean isPinned(PieceSets board, long side, int from, int to, long occupied) {
    int king = Squares.first(board.kings & side);
    long snipers = Attacks.ray(king, from) & board.snipers & ~side;
    return snipers != 0 && letsThrough(snipers, king, from, to, occupied);
  }

  private static boolean letsThrough(long snipers, int king, int from, int to, long occupied) {
    return !Squares.contains(Attacks.ray(king, from), to)
        && (snipers & Attacks.firstOnRay(king, from, occupied & ~Squares.of(from))) != 0;
  }
}
