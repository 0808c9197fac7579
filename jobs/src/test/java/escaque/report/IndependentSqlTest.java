package escaque.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import escaque.cli.Run;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Holds the figures for real games against DuckDB's, from the same Parquet files. */
@Tag("slow")
class IndependentSqlTest {
  @TempDir static Path folder;
  private static Path database;
  private static Written report;
  private static Connection duckDb;

  @BeforeAll
  static void report() throws IOException, SQLException {
    database = folder.resolve("db");
    for (String part : List.of("lichess", "annotated", "chesscom", "variants")) {
      assertThat(
              Run.escaque("import", TestFiles.shared("corpus/" + part), "--db", database).status())
          .isZero();
    }
    report = Written.report(folder.resolve("out"), "--db", database, "--keep-duplicates");
    duckDb = DriverManager.getConnection("jdbc:duckdb:");
    try (Statement sql = duckDb.createStatement()) {
      sql.execute(
          """
          CREATE VIEW stored AS FROM read_parquet('%s/games/**/*.parquet');
          CREATE MACRO band(elo) AS CASE WHEN elo < 800 THEN '<800' WHEN elo >= 2800 THEN '2800+'
            ELSE (elo // 200 * 200) || '–' || (elo // 200 * 200 + 199) END;
          CREATE TABLE g AS SELECT *,
            band(coalesce((white_elo + black_elo) // 2, white_elo, black_elo)) AS rating,
            CASE result WHEN '1-0' THEN 1 WHEN '0-1' THEN 0 WHEN '1/2-1/2' THEN 0.5 END AS points,
            len(glyphs) > 0 AS has_glyphs,
            coalesce(start_fen LIKE '%% b %%', false)::INT AS black_first
            FROM stored WHERE status IN ('valid', 'suspect');
          CREATE TABLE m AS SELECT *, (ply + black_first) %% 2 = 1 AS by_white FROM (
            SELECT unnest(string_split(moves, ' ')) AS san, unnest(range(1, plies + 1)) AS ply,
              unnest(clocks) AS clock, source_id, game, black_first, has_glyphs, white_elo, black_elo
            FROM g WHERE plies > 0);
          CREATE TABLE marks AS SELECT m.*, ['!', '?', '!!', '??', '!?', '?!'][e.nag] AS glyph
            FROM m JOIN (SELECT source_id, game, unnest(glyphs, recursive := true) FROM g) e
            USING (source_id, game, ply) WHERE e.nag BETWEEN 1 AND 6
          """
              .formatted(database));
    }
  }

  @AfterAll
  static void close() throws SQLException {
    if (duckDb != null) {
      duckDb.close();
    }
  }

  /**
   * A query gives the report's rows that match the pattern, apart from those that count nothing.
   */
  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "/report/queries.txt", delimiter = ';', quoteCharacter = '"')
  void aTableAgrees(String table, String fields, String pattern, String query) throws SQLException {
    List<String> expected = new ArrayList<>();
    try (Statement sql = duckDb.createStatement();
        ResultSet rows = sql.executeQuery(query)) {
      while (rows.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          row.add(String.valueOf(rows.getObject(column)));
        }
        expected.add(row.toString());
      }
    }
    assertThat(report.rows(table, fields.split(" ")))
        .filteredOn(row -> row.matches(pattern) && !row.endsWith("|0"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  /** The sample only picks positions, so a line's last one has at least the games that play it. */
  @Test
  void theExplorerMissesNoGame() throws SQLException {
    try (PreparedStatement playing =
        duckDb.prepareStatement(
            "SELECT count(*) FROM g WHERE start_fen IS NULL AND starts_with(moves || ' ', ? || ' ')")) {
      for (int index = 1; index < report.table("explorer_positions").size(); index += 10) {
        JsonNode position = report.table("explorer_positions").get(index);
        playing.setString(1, position.get("line").asText().replaceAll("\\d+\\.", ""));
        try (ResultSet games = playing.executeQuery()) {
          games.next();
          assertThat(position.get("games").asLong()).isGreaterThanOrEqualTo(games.getLong(1));
        }
      }
    }
  }

  @Test
  void theReportIsTheSameOnAnyNumberOfCores() throws IOException {
    Written one = Written.report(folder.resolve("one"), "--db", database, "--master", "local[1]");
    Written many = Written.report(folder.resolve("many"), "--db", database, "--master", "local[5]");
    assertThat(one.files().entrySet()).allMatch(many.files().entrySet()::contains);
    assertThat(one.page().toFile().length()).isLessThan(5_000_000);
  }
}
