package escaque.rules;

import java.util.function.IntToLongFunction;

/** The drawn states other than stalemate. None of them ends play: a score may go on after it. */
public final class Draws {
  private static final int FIFTY_MOVES = 100;

  private Draws() {}

  /** No series of moves can mate: bare kings, one knight, or bishops all on one colour. */
  public static boolean isInsufficientMaterial(Position position) {
    long men = position.occupied() & ~position.pieces(Role.KING);
    long bishops = position.pieces(Role.BISHOP);
    boolean loneKnight = men == position.pieces(Role.KNIGHT) && Squares.count(men) == 1;
    boolean bishopsOnOneColor =
        men == bishops && ((bishops & Squares.LIGHT) == 0 || (bishops & ~Squares.LIGHT) == 0);
    return loneKnight || bishopsOnOneColor;
  }

  public static boolean isFiftyMoves(Position position) {
    return position.halfmoveClock() >= FIFTY_MOVES;
  }

  /**
   * How often the position has stood on the board, this time included.
   *
   * @param plies the half-moves that led to it
   * @param hashAfter the hash of the position after any number of those half-moves
   */
  public static int occurrences(Position position, int plies, IntToLongFunction hashAfter) {
    int occurrences = 1;
    for (int ply = plies - 2; ply >= Math.max(0, plies - position.halfmoveClock()); ply -= 2) {
      if (hashAfter.applyAsLong(ply) == position.hash()) {
        occurrences++;
      }
    }
    return occurrences;
  }
}
