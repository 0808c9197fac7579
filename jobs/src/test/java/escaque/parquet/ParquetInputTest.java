package escaque.parquet;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.Tag;
import escaque.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files are written by DuckDB, with the columns and types that Lichess publishes. */
class ParquetInputTest {
  private static final String GAMES =
      """
      SELECT 'https://lichess.org/' || i AS Site, 'Peña' AS White, 'Gil' AS Black, '1-0' AS Result,
        NULL::VARCHAR AS WhiteTitle, 1650::SMALLINT AS WhiteElo, 6::SMALLINT AS WhiteRatingDiff,
        DATE '2025-01-31' AS UTCDate, TIME '07:05:00' AS UTCTime,
        if(i = 5000, '1. e4 Ke3 1-0', '1. e4 { [%clk 0:03:00] } 1... e5 1-0') AS movetext
      FROM range(1, 6001) AS rows(i)""";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "zstd", "gzip"})
  void checkReadsEachRowAsAGame(String codec) throws SQLException {
    Run run = escaque("check", write(GAMES, codec), "--clean", "-");

    assertThat(run.err())
        .contains("games.parquet:5000:7: error[piece-cannot-reach]", "5,999 valid");
    assertThat(run.out())
        .contains(
            "[White \"Peña\"]",
            "[WhiteElo \"1650\"]",
            "[WhiteRatingDiff \"+6\"]",
            "[UTCDate \"2025.01.31\"]",
            "[UTCTime \"07:05:00\"]",
            "1. e4 { [%clk 0:03:00] } 1... e5 1-0")
        .doesNotContain("WhiteTitle");
  }

  @Test
  void splitsShareTheRowGroups() throws SQLException, IOException {
    Path file = write(GAMES, "snappy");
    List<Long> rows = new ArrayList<>();
    Set<Long> splitStarts = new HashSet<>();
    TestGames.forEach(
        file,
        ReadOptions.DEFAULT,
        Files.size(file) / 7,
        (before, game) -> {
          splitStarts.add(before.lines());
          rows.add(before.lines() + game.line());
          assertThat(game.tags().value(Tag.SITE)).endsWith("/" + rows.size());
        });

    assertThat(rows).isEqualTo(LongStream.rangeClosed(1, 6000).boxed().toList());
    assertThat(splitStarts).hasSize(3);
  }

  @Test
  void aCutFileOrOneWithNoMovesSaysSo() throws SQLException, IOException {
    Path file = write(GAMES, "snappy");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 5000));
    assertThat(escaque("check", file).out()).contains("error[damaged-file]");

    assertThat(escaque("check", write("SELECT 1 AS id", "snappy")).err())
        .contains("a table with no moves");
    assertThat(escaque("check", write(GAMES, "brotli")).err()).contains("under Brotli");
  }

  @Test
  void aDatabaseInTheFolderIsNotReadAgain() throws IOException {
    Files.writeString(folder.resolve("a.pgn"), "[White \"Ana\"]\n\n1. e4 {good} e5 *\n");
    escaque("import", folder, "--db", folder.resolve("db"));

    Run run = escaque("check", folder);
    assertThat(run.out()).contains("1 game: 1 valid");
    assertThat(run.err()).contains(" (part of a database or a report)").doesNotContain("warning");
  }

  private Path write(String query, String codec) throws SQLException {
    Path file = folder.resolve("games.parquet");
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      statement.execute(
          "COPY ("
              + query
              + ") TO '"
              + file
              + "' (COMPRESSION "
              + codec
              + ", ROW_GROUP_SIZE 2048)");
    }
    return file;
  }
}
