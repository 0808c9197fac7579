package escaque.analysis.opening;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import java.io.Serializable;
import java.util.Arrays;

/**
 * Knows when a game can reach no more named positions. No pawn goes back to its first square and no
 * man comes back to the board, so a game that has fewer of either than a position has passed it.
 */
final class Horizon implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int PAWNS = 16;

  /** By the set of the pawns at home: the fewest men in any named position still to be reached. */
  private final byte[] fewestMen = new byte[1 << PAWNS];

  Horizon() {
    Arrays.fill(fewestMen, Byte.MAX_VALUE);
  }

  void include(Position named) {
    lower(pawnsAtHome(named), (byte) Squares.count(named.occupied()));
  }

  boolean isPassedBy(Position position) {
    return Squares.count(position.occupied()) < fewestMen[pawnsAtHome(position)];
  }

  /** What these pawns can reach, any more pawns can. */
  private void lower(int pawns, byte men) {
    if (men < fewestMen[pawns]) {
      fewestMen[pawns] = men;
      for (int absent = ~pawns & (fewestMen.length - 1); absent != 0; absent &= absent - 1) {
        lower(pawns | Integer.lowestOneBit(absent), men);
      }
    }
  }

  private static int pawnsAtHome(Position position) {
    long white = position.pieces(Color.WHITE, Role.PAWN) & Squares.rank(1);
    long black = position.pieces(Color.BLACK, Role.PAWN) & Squares.rank(6);
    return (int) (white >>> 8 | black >>> 40);
  }
}
