package escaque.repair;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.rules.Notation;
import escaque.text.Phrase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
  private static final String OPERA =
      """
      1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6
      9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6
      15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0""";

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
        Suggestions.search(GameReader.readFirst(pgn)).single().stream()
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
            .readFirst(Repair.apply(game, List.of(Suggestions.search(game).onlyFit())));
    assertThat(repaired.status()).isEqualTo(Status.VALID);
    assertThat(repaired.san()).isEqualTo(mended);
    assertThat(repaired.originalText(0, repaired.length())).contains("{Repaired by Escaque: ");
  }

  /** Morphy's game at the opera, spoilt by putting each wrong text for the right one before it. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          two slips             | Bg4,Bg3,Nbd7,Nbd6     | `3... Bg4` for `Bg3`, then `11... Nbd7` for `Nbd6`
          three slips           | Bg4,Bg3,Qb3,Qb4,Rd1,Rd2 | `3... Bg4` for `Bg3`, then `7. Qb3` for `Qb4`, then `14. Rd1` for `Rd2`
          then an ambiguous one | Bg4,Bg3,Nbd7,Nd7      | `3... Bg4` for `Bg3`, then `11... Nbd7` for `Nd7`
          then a doubled one    | Bg4,Bg3,Nc3,Nc3 Nc3   | `3... Bg4` for `Bg3`, then the second `Nc3` taken out
          then a lost one       | Bg4,Bg3,cxb5 11,11    | `3... Bg4` for `Bg3`, then `10... cxb5` put in
          then an unreadable one | Bg4,Bg3,Bg5,Bg9      | `3... Bg4` for `Bg3`, then `9. Bg5` for `Bg9`
          """)
  void aChainMendsSeveralMistakes(String why, String slips, String expected) {
    String pgn = OPERA;
    String[] texts = slips.split(",", -1);
    for (int index = 0; index < texts.length; index += 2) {
      pgn = pgn.replace(texts[index], texts[index + 1]);
    }
    Game game = GameReader.readFirst(pgn);
    Suggestions.Fits fits = Suggestions.search(game);
    Chain first = fits.chains().get(0);

    assertThat(first.describe(Suggestion::describe).english()).isEqualTo(expected);
    assertThat(fits.onlyFit()).isNull();
    Game mended =
        new GameReader(ReadOptions.DEFAULT).readFirst(Repair.apply(game, first.changes()));
    assertThat(mended.san()).isEqualTo(GameReader.readFirst(OPERA).san());
  }

  @Test
  void aGarbledEndLeavesTheFirstMendAndSaysWhereItFailsAgain() {
    String pgn =
        OPERA
            .replace("Bg4", "Bg3")
            .replaceAll("(?s)12\\..*", "12. Ra8 Ra1 13. Kh8 Kh1 14. Qa1 Qa1 *");
    assertThat(Suggestions.search(GameReader.readFirst(pgn)).chains())
        .singleElement()
        .matches(chain -> chain.changes().get(0).move().equals("Bg4"))
        .extracting(Chain::failsAgainAt, Chain::failingMove)
        .containsExactly(23, "Ra8");
  }

  @Test
  void aChangeKnowsItsLineAndCanBeSpelledInOtherLetters() {
    Chain chain =
        Suggestions.search(
                GameReader.readFirst("1. e4 e5\n2. Sh3 Sc6\n3. Lc4 Sd4 4. Sxe5 Dg5 5. Sxf7 *"))
            .chains()
            .get(0);
    assertThat(chain.changes().get(0).linesIn()).isEqualTo(1);
    assertThat(chain.describe(Notation.ENGLISH, Notation.SPANISH))
        .isEqualTo(new Phrase("`2. Nf3` for `Nh3`", "`2. Cf3` en vez de `Ch3`"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. P-K4 P-K4 2. Kt-KB4 Kt-QB3 3. B-Kt5 P-QR3 4. BxKt QPxB 5. KtxP Q-Q5 * | `2. Kt-KB3` for `Kt-KB4`
          1. P4R P4R 2. A5A C3AD 3. D5T C3A 4. DxPA++ 1-0                          | `2. A4A` for `A5A`
          """)
  void aDescriptiveScoreIsMendedInItsOwnNotation(String score, String expected) {
    Game game = GameReader.readFirst(score);
    Chain first = Suggestions.search(game).chains().get(0);
    assertThat(first.describe(Suggestion::describe).english()).isEqualTo(expected);
    assertThat(
            new GameReader(ReadOptions.DEFAULT)
                .readFirst(Repair.apply(game, first.changes()))
                .status())
        .isEqualTo(Status.VALID);
  }

  @Test
  void nothingIsChosenAmongSeveralFitsOrWhenTheSearchWasCutShort() {
    assertThat(
            Suggestions.search(GameReader.readFirst("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *")).onlyFit())
        .isNull();
    Game endless =
        GameReader.readFirst("Nf3 Nf6 Ng1 Ng8 ".repeat(5000) + "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf8 *");
    assertThat(Suggestions.search(endless).single()).isNotEmpty();
    assertThat(Suggestions.search(endless).onlyFit()).isNull();
  }
}
