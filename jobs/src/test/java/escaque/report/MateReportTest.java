package escaque.report;

import static escaque.report.Written.game;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateReportTest {
  private static final String SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

  @TempDir Path folder;

  /** The king on a8 is mated by king and rook alone, which is as economical as can be. */
  @Test
  void problemistsTermsAreListedApartAndNameNoMate() throws IOException {
    Written report = Written.of(folder, game("FEN=k7/8/1K6/8/8/8/8/7R w - - 0 1", "1. Rh8# 1-0"));
    assertThat(report.rows("problem_mates", "pattern")).contains("pure");
    for (String table : List.of("mate_patterns", "mates_by_opening", "classic_mates")) {
      assertThat(report.rows(table, "pattern")).doesNotContain("pure", "model", "ideal");
    }
    assertThat(report.rows("mate_patterns", "pattern")).contains("kr");
    assertThat(report.rows("mates", "patterns"))
        .containsExactly("" + report.table("mate_patterns").size());
  }

  @Test
  void theCommonestMateComesFirstWhateverItsMainName() throws IOException {
    Written report = Written.report(folder, TestFiles.project("data"), "--only", "mates");
    assertThat(report.rows("mate_patterns", "mates").stream().map(Integer::valueOf).toList())
        .hasSizeGreaterThan(5)
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void aPersonIsOneVictimUnderEverySpelling() throws IOException {
    String games =
        Stream.of(
                "Vallejo Pons, Francisco",
                "Vallejo Pons,F",
                "Francisco Vallejo Pons",
                "Polgar, Sofia")
            .map(
                name ->
                    game(
                        "White=w" + name.length() + "|Date=2004.01.01|Black=" + name,
                        SCHOLARS_MATE))
            .collect(Collectors.joining());
    assertThat(Written.of(folder, games, "--keep-duplicates").rows("traps", "players", "games"))
        .containsExactly("2|4");
  }

  @ParameterizedTest
  @CsvSource({"--lang, en", "--master, local[2]"})
  void manyGamesWithTheSameMovesAreOneTrap(String option, String value) throws IOException {
    StringBuilder games = new StringBuilder();
    for (int number = 0; number < 20_000; number++) {
      games.append(game("White=w" + number + "|Black=b" + number / 2, SCHOLARS_MATE));
    }
    Written report = Written.of(folder, games.toString(), option, value);
    assertThat(report.rows("traps", "players", "games")).containsExactly("10000|20000");
    assertThat(report.rows("explorer_positions", "games")).hasSize(8).containsOnly("20000");
  }
}
