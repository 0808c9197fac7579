package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.problem.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bare kings                  | 4k3/8/8/8/8/8/8/4K3     | true
          one knight                  | 4k3/8/8/8/8/8/8/4KN2    | true
          bishops on one colour       | 2b1k3/8/8/8/8/8/8/4KB2  | true
          bishops on opposite colours | 4kb2/8/8/8/8/8/8/4KB2   | false
          a knight each               | 4kn2/8/8/8/8/8/8/4KN2   | false
          a pawn                      | 4k3/8/8/8/8/8/P7/4K3    | false
          """)
  void materialIsInsufficientOnlyIfNoMateExists(String why, String board, boolean expected) {
    assertThat(Draws.isInsufficientMaterial(Fen.parse(board))).as(why).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          knights go out and back twice   | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8       | 3
          the first time, kings could castle | e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8 | 2
          the first time, a pawn could take  | e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8           | 1
          no pawn could take the first time  | e4 e5 Nf3 Nf6 Ng1 Ng8                 | 2
          """)
  void positionsRepeatOnlyWithTheSameRights(String why, String moves, int expected) {
    Game game = GameReader.readFirst(moves + " *");
    assertThat(Draws.occurrences(game.end(), game.plies(), game::hashAfter))
        .as(why)
        .isEqualTo(expected);
  }

  @Test
  void playGoesOnAfterFiftyMovesAndWithBareKings() {
    Game game =
        GameReader.readFirst("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 99 80\"] 80. Ke2 Ke7 81. Ke3 *");
    assertThat(game.status()).isEqualTo(Status.VALID);
    assertThat(Draws.isFiftyMoves(game.start())).isFalse();
    assertThat(Draws.isFiftyMoves(game.positionAfter(1))).isTrue();
  }
}
