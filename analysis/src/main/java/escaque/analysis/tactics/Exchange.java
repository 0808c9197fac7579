package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;

/**
 * Counts out the captures on one square: each side takes with its cheapest man that is not pinned
 * to its king, and may stop. Men missing from {@code occupied} have left the board.
 */
final class Exchange {
  private static final int[] VALUES = {0, 1, 3, 3, 5, 9, 100, 0};

  private Exchange() {}

  /** In pawns. */
  static int value(int role) {
    return VALUES[role & 7];
  }

  /** Whether the man on {@code from} would win material by taking the one on {@code target}. */
  static boolean wins(Position position, int from, int target, long occupied) {
    int color = Color.opposite(position.turn());
    int victim = value(position.roleAt(target));
    return gains(position, color, from, target, occupied, victim - 1)
        && !isPinned(position, color, from, target, occupied);
  }

  /** Whether a side can take the man on a square and come out at least so many pawns ahead. */
  static boolean canGain(Position position, int color, int square, long occupied, int pawns) {
    return canGain(position, color, square, occupied, position.roleAt(square), pawns);
  }

  private static boolean canGain(
      Position position, int color, int square, long occupied, int victim, int pawns) {
    long takers = position.attackers(square, color, occupied) & occupied;
    if (takers == 0 || victim == Role.KING) {
      return takers != 0;
    }
    for (; takers != 0; takers &= ~cheapest(position, takers)) {
      int from = Squares.first(cheapest(position, takers));
      if (!isPinned(position, color, from, square, occupied)) {
        return gains(position, color, from, square, occupied, value(victim) - pawns);
      }
    }
    return false;
  }

  /** Whether the replies to a capture win back no more than {@code spare}. */
  private static boolean gains(
      Position position, int color, int from, int square, long occupied, int spare) {
    int taker = position.roleAt(from);
    long left = occupied & ~Squares.of(from);
    return spare >= value(taker)
        || (spare >= 0
            && !canGain(position, Color.opposite(color), square, left, taker, spare + 1));
  }

  private static long cheapest(Position position, long men) {
    int role = Role.PAWN;
    while ((men & position.pieces(role)) == 0) {
      role++;
    }
    return Long.lowestOneBit(men & position.pieces(role));
  }

  /** A check that stands now will have been answered, so it pins nothing. */
  private static boolean isPinned(Position position, int color, int from, int to, long occupied) {
    int king = position.king(color);
    if (!Squares.contains(Attacks.queen(king, 0), from)) {
      return false;
    }
    long left = occupied & ~Squares.of(from);
    long pinners = position.attackers(king, Color.opposite(color), left) & left;
    return (pinners & ~Squares.of(to) & ~position.checkers()) != 0;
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
}
