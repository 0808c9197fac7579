package escaque.rules;

/** A side as an int. */
public final class Color {
  public static final int WHITE = 0;
  public static final int BLACK = 1;

  private Color() {}

  public static int opposite(int color) {
    return color ^ 1;
  }

  /** The rank, from 0, on which this side's king starts. */
  public static int homeRank(int color) {
    return color * 7;
  }

  /** What a step of this side's pawn adds to its square. */
  public static int pawnStep(int color) {
    return 8 - 16 * color;
  }
}
