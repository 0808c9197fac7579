package escaque.analysis.annotation;

import escaque.rules.Color;

/**
 * An evaluation as an int, from White's side: centipawns, or a million less the moves to mate. So a
 * larger number is always better for White.
 */
public final class Eval {
  public static final int MATE = 1_000_000;

  /** Beyond this an evaluation is a mate. */
  public static final int MAX_CENTIPAWNS = 900_000;

  /** Lichess's fit of results to evaluations. */
  private static final double SLOPE = 0.00368208;

  /** Past ten pawns a game is no more won than it was. */
  private static final int DECIDED = 1000;

  private static final double[] CHANCES = new double[2 * DECIDED + 1];

  static {
    for (int eval = -DECIDED; eval <= DECIDED; eval++) {
      CHANCES[eval + DECIDED] = 2 / (1 + Math.exp(-SLOPE * eval)) - 1;
    }
  }

  private Eval() {}

  /** White mates in this many moves; negate it for Black. */
  public static int mateIn(int moves) {
    return MATE - moves;
  }

  public static boolean isMate(int eval) {
    return Math.abs(eval) > MAX_CENTIPAWNS;
  }

  public static int movesToMate(int eval) {
    return MATE - Math.abs(eval);
  }

  /** Turns White's view into this side's, or this side's into White's. */
  public static int seenBy(int color, int eval) {
    return color == Color.WHITE ? eval : -eval;
  }

  /** From -1, lost, to 1, won. */
  public static double winningChances(int eval) {
    return CHANCES[Math.max(-DECIDED, Math.min(DECIDED, eval)) + DECIDED];
  }
}
