package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Draft;

/** {@link Attacks#of} without its branch, for a role that cannot be predicted. */
final class Reach {
  private Reach() {}

  static long of(int color, int role, int square, long occupied) {
    return unblocked(color, role, square)
        & (Attacks.queen(square, occupied) | Attacks.knight(square));
  }

  /** A man attacks the squares from which an enemy of its kind could take it. */
  static long unblocked(int color, int role, int square) {
    return Draft.origins(Color.opposite(color), role, square, 1);
  }
}
