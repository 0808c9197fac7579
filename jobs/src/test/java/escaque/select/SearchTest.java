package escaque.select;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.Material;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.SanLine;
import escaque.rules.Fen;
import escaque.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  private final SanLine line = new SanLine();

  @Test
  void stoppingEarlyMissesNothingThatAGameReaches() {
    for (int seed = 0; seed < 12; seed++) {
      String moves = Scores.randomMoves(seed, 240);
      Game game = GameReader.readFirst(moves + " *");
      for (int ply = 0; ply <= game.plies(); ply++) {
        Position position = game.positionAfter(ply);
        assertThat(reaches(moves, PositionSearch.of(Fen.of(position)))).isTrue();
        assertThat(reaches(moves, PositionSearch.of(Fen.board(position)))).isTrue();
        assertThat(reaches(moves, MaterialSearch.of(Material.of(position)))).isTrue();
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      another order       | Nf3 e5 e4             | rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2 | true
      a needless e3       | e4                    | rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1    | true
      the other side      | e3 e5 e4              | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w              | false
      either side         | e3 e5 e4              | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR                | true
      castling is lost    | e3 e6 Ke2 Ke7 Ke1 Ke8 e4 e5 | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - | false
      castling is unsaid  | e3 e6 Ke2 Ke7 Ke1 Ke8 e4 e5 | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w        | true
      """)
  void comparesTheFieldsThatAreGiven(String why, String moves, String fen, boolean expected) {
    assertThat(reaches(moves, PositionSearch.of(fen))).as(why).isEqualTo(expected);
  }

  @Test
  void givesUpOnceAPawnHasLeftItsPlace() {
    assertThat(reaches("d4 d5 c4", PositionSearch.of("4k3/8/8/8/8/8/3P4/4K3"))).isFalse();
    assertThat(line.hasNext()).isTrue();
  }

  private boolean reaches(String moves, Search search) {
    line.open(moves);
    return search.isReached(Position.initial(), line);
  }
}
