package escaque.analysis.tactics;

import escaque.rules.Attacks;

/** {@link Attacks#of} without its branch, for a role that cannot be predicted. */
final class Reach {
  /** By colour, role and square: the attacks on an empty board. */
  private static final long[] UNBLOCKED = new long[2 * 8 * 64];

  static {
    for (int index = 0; index < UNBLOCKED.length; index++) {
      UNBLOCKED[index] = Attacks.of(index >>> 9, (index >>> 6) & 7, index & 63, 0);
    }
  }

  private Reach() {}

  static long of(int color, int role, int square, long occupied) {
    return unblocked(color, role, square)
        & (Attacks.queen(square, occupied) | Attacks.knight(square));
  }

  static long unblocked(int color, int role, int square) {
    return UNBLOCKED[(color << 9 | role << 6 | square) & (UNBLOCKED.length - 1)];
  }
}
