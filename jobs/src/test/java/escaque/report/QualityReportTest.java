package escaque.report;

import static escaque.report.Written.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QualityReportTest {
  @TempDir Path folder;

  @Test
  void everyBadGameIsListedWithItsFileAndLine() throws IOException {
    String atomic = game("Variant=Atomic", "1. e4 e5 1-0");
    String illegal = game("White=Ana", "1. e4 e5\n2. Ke3 1-0");
    Written report = Written.of(folder, atomic + atomic + illegal.repeat(4));
    assertThat(report.rows("bad_games", "status", "game", "line"))
        .containsExactly(
            "illegal|3|12",
            "illegal|4|17",
            "illegal|5|22",
            "illegal|6|27",
            "unsupported|1|1",
            "unsupported|2|5");
    assertThat(report.rows("bad_games", "file")).allMatch(file -> file.endsWith("games.pgn"));
    assertThat(report.rows("problem_examples", "game"))
        .containsExactly("3", "4", "5", "6", "1", "2");
  }

  @Test
  void tooManyExamplesAreCutAndThePageSaysSo() throws IOException {
    Written report = Written.of(folder, game("White=Ana", "1. e4 e5 2. Ke3 1-0").repeat(101));
    assertThat(report.table("bad_games")).hasSize(101);
    assertThat(report.table("problem_examples")).hasSize(3);
    assertThat(report.files().get("index.html")).contains("3 of 101");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1. e4 e5 2. Nf3 (2. f4 exf4 3. Ke3) Nc6 *                       | 1.e4 e5 2.f4 exf4
      1. e4 e5 (1... c5 2. Nf3 (2. c3) (2. Nc3 Nc6 3. Ke3) d6) 2. f4 * | 1.e4 c5 2.Nc3 Nc6
      1. e4 (1. Ke2) e5 *                                             | ''
      1. e4 (1. d4 d5) e5 2. Ke3 *                                    | 1.e4 e5
      """)
  void theBoardOfAProblemFollowsItsVariation(String moves, String expected) throws IOException {
    assertThat(Written.of(folder, game("White=Ana", moves)).rows("problem_examples", "moves"))
        .containsExactly(expected);
  }

  @Test
  void titlesAndMendsAreInTheReportsLanguage() throws IOException {
    String english = game("White=Ana", "1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 1-0");
    Written spanish = Written.of(folder, english, "--lang", "es");
    assertThat(spanish.rows("problems", "problem", "code"))
        .containsExactly("Jugada ambigua|ambiguous-move");
    assertThat(spanish.rows("problem_examples", "mends").get(0))
        .contains("Cbd2")
        .doesNotContain("N");
    assertThat(
            Written.of(folder, english.replace('N', 'C')).rows("problem_examples", "mends").get(0))
        .contains("Nbd2")
        .doesNotContain("C");
  }

  /** Either knight could go to d2, but the false check stays wrong. */
  @Test
  void aMendThatLeavesTheGameFaultyIsNotSuggested() throws IOException {
    Written report =
        Written.of(folder, game("White=Ana", "1. d4+ d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 1-0"));
    assertThat(report.rows("problem_examples", "code", "mends")).contains("ambiguous-move|null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"White", "Event", "Date"})
  @Timeout(30)
  void aHugeTagNeitherStallsNorSwellsAReport(String tag) throws IOException {
    String tags = "Black=Bea|" + tag + "=" + "Ab c, ".repeat(10_000_000 / 6);
    String games = game(tags, "1. f3 e5 2. g4 Qh4# 0-1") + game(tags, "1. e5 *");
    Written report = Written.of(folder, games, "--player", "Bea");
    assertThat(report.rows("mate_examples", "pattern")).contains("fool");
    assertThat(report.files().values()).allMatch(text -> text.length() < 2_000_000);
  }
}
