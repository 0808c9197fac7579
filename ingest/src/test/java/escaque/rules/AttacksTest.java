package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class AttacksTest {
  private static final int[][] STRAIGHT = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  private static final int[][] DIAGONAL = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

  @Test
  void aSliderReachesAsFarAsTheFirstPieceOnEachRay() {
    Random random = new Random(1);
    for (int board = 0; board < 200; board++) {
      long occupied = random.longs(2).reduce(Squares.ALL, (one, other) -> one & other);
      for (int square = 0; square < 64; square++) {
        assertThat(Attacks.rook(square, occupied)).isEqualTo(walk(square, STRAIGHT, occupied));
        assertThat(Attacks.bishop(square, occupied)).isEqualTo(walk(square, DIAGONAL, occupied));
      }
    }
  }

  private static long walk(int square, int[][] steps, long occupied) {
    long reached = 0;
    for (int[] step : steps) {
      int file = Square.file(square) + step[0];
      int rank = Square.rank(square) + step[1];
      for (long last = 0; Square.isOnBoard(file, rank) && (last & occupied) == 0; ) {
        last = Squares.of(Square.of(file, rank));
        reached |= last;
        file += step[0];
        rank += step[1];
      }
    }
    return reached;
  }
}
