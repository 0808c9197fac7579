package escaque.analysis.mate;

import escaque.rules.Attacks;
import escaque.rules.Square;
import escaque.rules.Squares;

/** Shapes on the board, as sets of squares. */
final class Geometry {
  static final long CORNERS = squares("a1 a8 h1 h8");
  static final long SIDE_FILES = Squares.file(0) | Squares.file(7);

  private Geometry() {}

  /** Squares by name, with spaces between. */
  static long squares(String names) {
    long squares = 0;
    for (String name : names.split(" ", -1)) {
      squares |= Squares.of(Square.parse(name));
    }
    return squares;
  }

  /** The square's file if that is an edge; otherwise none. */
  static long edgeFile(int square) {
    return Squares.file(Square.file(square)) & SIDE_FILES;
  }

  /** The square's rank if that is an edge; otherwise none. */
  static long edgeRank(int square) {
    return Squares.rank(Square.rank(square)) & Squares.BACK_RANKS;
  }

  /** Squares of an edge, moved straight towards the centre. */
  static long inwards(long edge, long squares, int steps) {
    int distance = steps * ((edge & ~SIDE_FILES) == 0 ? 1 : 8);
    return Squares.contains(edge, 0) ? squares << distance : (squares & edge) >>> distance;
  }

  /** The squares two steps away along a file or rank. */
  static long twoStraight(int square) {
    return Attacks.rook(square, ~Attacks.king(square)) & ~Attacks.king(square);
  }

  /** The squares two steps away along a diagonal. */
  static long twoDiagonal(int square) {
    return Attacks.bishop(square, ~Attacks.king(square)) & ~Attacks.king(square);
  }

  /** Whether two pairs of squares, each on a diagonal, slope the same way. */
  static boolean areParallel(int from, int to, int otherFrom, int otherTo) {
    return rises(from, to) == rises(otherFrom, otherTo);
  }

  private static boolean rises(int from, int to) {
    return (Square.file(to) > Square.file(from)) == (to > from);
  }
}
