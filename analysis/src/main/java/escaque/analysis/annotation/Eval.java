package escaque.analysis.annotation;

import escaque.rules.Color;
import java.util.stream.IntStream;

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

  /** The curve is kept as a table up to here, since reports ask for it at every move. */
  private static final int TABULATED = 2000;

  private static final double[] CHANCES =
      IntStream.rangeClosed(-TABULATED, TABULATED).mapToDouble(Eval::curve).toArray();

  private Eval() {}

  /**
   * White mates in this many moves; negate it for Black. A mate in 0 does not say who has mated,
   * and is {@link Annotations#NONE}.
   */
  public static int mateIn(int moves) {
    return moves > 0 && moves < MATE - MAX_CENTIPAWNS ? MATE - moves : Annotations.NONE;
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

  /** The chances of the side whose view this is: from -1, lost or mated, to 1, won or mating. */
  public static double winningChances(int eval) {
    return Math.abs(eval) <= TABULATED ? CHANCES[eval + TABULATED] : curve(eval);
  }

  private static double curve(int eval) {
    return Math.tanh(SLOPE * eval / 2);
  }
}
