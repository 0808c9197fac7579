package escaque.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import escaque.cli.Run;
import escaque.testing.TestFiles;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.notation.NotationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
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
  private static final String ANALYSED = "source LIKE '%sukhrajsandhar%'";

  @TempDir static Path folder;
  private static Path database;
  private static Written report;
  private static final Map<String, Written> REPORTS = new HashMap<>();
  private static Connection duckDb;

  @BeforeAll
  static void report() throws IOException, SQLException {
    database = folder.resolve("db");
    for (String part : List.of("lichess", "annotated", "chesscom", "variants")) {
      assertThat(
              Run.escaque("import", TestFiles.shared("corpus/" + part), "--db", database).status())
          .isZero();
    }
    report = reportOn("all");
    reportOn("analysed", "--where", ANALYSED);
    reportOn("season", "--where", ANALYSED + " AND year = 2024");
    reportOn("event", "--where", "source LIKE '%2025_-_Women%'");
    reportOn("pupil", "--player", "DDT3000");
    duckDb = DriverManager.getConnection("jdbc:duckdb:");
    try (Statement sql = duckDb.createStatement()) {
      sql.execute("CREATE VIEW stored AS FROM read_parquet('" + database + "/games/**/*.parquet')");
      sql.execute("CREATE TABLE boards AS FROM read_csv('" + boards(sql) + "')");
      sql.execute(Files.readString(TestFiles.project("jobs/src/test/resources/report/tables.sql")));
    }
  }

  private static Written reportOn(String name, Object... filters) throws IOException {
    Object[] arguments =
        Stream.concat(Stream.of("--db", database, "--keep-duplicates"), Stream.of(filters))
            .toArray();
    REPORTS.put(name, Written.report(folder.resolve(name), arguments));
    return REPORTS.get(name);
  }

  /**
   * A file with the men after each half-move of the analysed games, as another library plays them.
   */
  private static Path boards(Statement sql) throws IOException, SQLException {
    StringBuilder csv = new StringBuilder("source_id,game,ply,placement\n");
    try (ResultSet games =
        sql.executeQuery(
            "SELECT source_id, game, moves FROM stored WHERE plies > 0 AND " + ANALYSED)) {
      while (games.next()) {
        ChessGame board = new ChessGame();
        int ply = 0;
        for (String san : games.getString(3).split(" ", -1)) {
          board.playMove(NotationType.SAN, san);
          csv.append(games.getInt(1) + "," + games.getLong(2) + "," + ++ply + ",");
          csv.append(board.getFen().split(" ", -1)[0]).append('\n');
        }
      }
    }
    return Files.writeString(folder.resolve("boards.csv"), csv);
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
  @ParameterizedTest(name = "{0} {1}: {2}")
  @CsvFileSource(resources = "/report/queries.txt", delimiter = ';', quoteCharacter = '"')
  void aTableAgrees(String name, String table, String fields, String pattern, String query)
      throws SQLException {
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
    assertThat(REPORTS.get(name).rows(table, fields.split(" ")))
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
  void theReportIsTheSameOnThreadsAndOnSpark() throws IOException {
    Written one = Written.report(folder.resolve("one"), "--db", database);
    Written many = Written.report(folder.resolve("many"), "--db", database, "--master", "local[5]");
    assertThat(one.files().entrySet()).allMatch(many.files().entrySet()::contains);
    assertThat(one.page().toFile().length()).isLessThan(10_000_000);
  }
}
