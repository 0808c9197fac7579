package escaque.repair;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the primer's Philidor mate  | [FEN "5rk1/5Npp/8/8/8/1Q6/8/6K1 w"] 1. Ch6+ Rh8 2. Dg8+ Txd8 3. Cf7++ * | 4 Txg8
          either knight               | 1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *                       | 5 Nbd2, 5 Nfd2
          only one knight, in the end | 1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 *                | 5 Nbd2
          the slip is further back    | 1. e4 e5 2. Nh3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 *  | 3 Nf3
          the x picks the capture     | 1. e4 d5 2. exd4 Qxd5 *                               | 3 exd5
          a lost half-move            | 1. e4 e5 2. Bc4 3. Qh5 Nd4 4. Qxf7# 1-0               | 4 Nc6
          a doubled half-move         | 1. e4 e5 2. Nf3 Nf3 Nc6 3. Bb5 *                      | 4 Nf3
          """)
  void theBestComeFirst(String why, String pgn, String expected) {
    String suggestions =
        Suggestions.of(GameReader.readFirst(pgn)).stream()
            .map(suggestion -> suggestion.ply() + " " + suggestion.move())
            .collect(joining(", "));
    assertThat(suggestions).as(why).startsWith(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. d4 d5 2. Nf3 Nf6 3. Nd2! {plan} e6 4. Ne5 * | d4 d5 Nf3 Nf6 Nbd2 e6 Ne5
          1. e4 e5 2. Bc4 3. Qh5 Nd4 4. Qxf7# 1-0        | e4 e5 Bc4 Nc6 Qh5 Nd4 Qxf7#
          1. e4 e5 2. Nf3 Nf3 Nc6 3. Bb5 *               | e4 e5 Nf3 Nc6 Bb5
          1. e4 e5 2. Cf3 Cc6 2. Cf3 Cc6 3. Ab5 *        | e4 e5 Nf3 Nc6 Bb5
          """)
  void theOnlyFitMendsTheGameAndLeavesANote(String pgn, String mended) {
    Game game = GameReader.readFirst(pgn);
    Game repaired =
        new GameReader(ReadOptions.DEFAULT)
            .readFirst(Repair.apply(game, Suggestions.onlyFit(game)));
    assertThat(repaired.status()).isEqualTo(Status.VALID);
    assertThat(repaired.san()).isEqualTo(mended);
    assertThat(repaired.originalText(0, repaired.length())).contains("{Repaired by Escaque: ");
  }

  @Test
  void nothingIsChosenAmongSeveralFitsOrWhenTheSearchWasCutShort() {
    assertThat(Suggestions.onlyFit(GameReader.readFirst("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *")))
        .isNull();
    Game endless =
        GameReader.readFirst("Nf3 Nf6 Ng1 Ng8 ".repeat(5000) + "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf8 *");
    assertThat(Suggestions.of(endless)).isNotEmpty();
    assertThat(Suggestions.onlyFit(endless)).isNull();
  }
}
