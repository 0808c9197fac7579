package escaque.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.console.Console;
import escaque.store.table.Database;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where statements come from, and where their rows go. */
class ScriptsTest {
  private static final String SCRIPT =
      """
      -- A view; then two results.
      CREATE TEMPORARY VIEW won AS SELECT * FROM games WHERE result = '1-0' AND white LIKE 'Muñoz%';
      SELECT count(*) AS games FROM won;
      ; SELECT 'a;b' AS text /* the last; it needs no semicolon */
      """;

  @TempDir static Path home;
  private static Path db;
  @TempDir Path folder;

  @BeforeAll
  static void importGames() {
    db = home.resolve("chess");
    assertThat(Run.escaque("import", SqlTest.GAMES, "--db", db).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aScriptRunsAsEditorsSaveIt(String charset) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.sql"),
            '\ufeff' + SCRIPT.replace("\n", "\r\n"),
            Charset.forName(charset));
    assertThat(Run.escaque("sql", "--db", db, "-f", file, "--format=csv").out())
        .isEqualTo("games\n2\n\ntext\na;b\n");
  }

  @Test
  void aScriptInAnotherEncodingIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("a.sql"), SCRIPT, StandardCharsets.ISO_8859_1);
    assertThat(Run.escaque("sql", "--db", db, "-f", file).err()).contains("a.sql is not UTF-8");
  }

  @Test
  void standardInputIsAScript() {
    InputStream keyboard = System.in;
    try {
      System.setIn(new ByteArrayInputStream(SCRIPT.getBytes(UTF_8)));
      assertThat(Run.escaque("sql", "--db", db, "--format=jsonl").out())
          .isEqualTo("{\"games\":2}\n{\"text\":\"a;b\"}\n");
      assertThat(Run.escaque("sql", "--db", db).err()).contains("there is no statement");
    } finally {
      System.setIn(keyboard);
    }
  }

  @Test
  void aScriptIsCheckedWholeAndStopsAtAFailure() {
    Run refused = Run.escaque("sql", "--db", db, "SELECT 1; CACHE TABLE games");
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).contains("`CACHE TABLE games` is not one");
    Run failed =
        Run.escaque(
            "sql", "--db", db, "SELECT 1 AS n; SELECT whte FROM games; SELECT 3", "--format=csv");
    assertThat(failed.out()).isEqualTo("n\n1\n");
    assertThat(failed.err()).startsWith("escaque: statement 2 failed");
  }

  @Test
  void theShellOutlivesAMistakeAndKeepsAHistory() throws IOException {
    String typed =
        "CREATE TEMP VIEW v AS\nSELECT '??!' AS mark;\nSELEC 1;\nSELECT * FROM v;\nquit\nSELECT 2;\n";
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console console = new Console(out, new PrintStream(out, true, UTF_8), false);
    Query query =
        new Query(
            console, Database.open(db.toString()), ResultWriter.of(console, ResultFormat.CSV, "-"));
    try (Terminal terminal =
        new DumbTerminal(
            new ByteArrayInputStream(typed.getBytes(UTF_8)), OutputStream.nullOutputStream())) {
      new SqlShell(console, query).run(terminal, folder.resolve("history"));
    }
    assertThat(out.toString(UTF_8))
        .contains("Syntax error at or near 'SELEC'")
        .endsWith("mark\n??!\n");
    assertThat(folder.resolve("history")).content().contains("SELECT * FROM v;");
  }

  @ParameterizedTest
  @CsvSource({
    "a.parquet, a.parquet",
    "a.csv, a.csv",
    "a.jsonl.gz, a.jsonl.gz",
    "parts/, parts/*.parquet",
    "parts.csv.zst/, parts.csv.zst/*.csv.zst"
  })
  void theNameOfAnOutputSaysItsFormat(String name, String files) throws Exception {
    String query =
        "CREATE TEMP VIEW m AS SELECT * FROM moves; SELECT /*+ REPARTITION(3) */ san, ply FROM m";
    Run run = Run.escaque("sql", "--db", db, query, "--out", folder + "/" + name);
    assertThat(run.err()).startsWith("Wrote 27 rows to ");
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement();
        ResultSet rows =
            statement.executeQuery(
                "SELECT count(san), max(ply) FROM '" + folder + '/' + files + "'")) {
      assertThat(rows.next()).isTrue();
      assertThat(List.of(rows.getInt(1), rows.getInt(2))).containsExactly(27, 8);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT 1               | a.xlsx    | says no format
          SELECT 1; SELECT 2     | a.csv     | the rows of one query, and there are 2
          SELECT 1 / (plies - 8) FROM games | a.parquet | Division by zero
          SELECT 1 AS n, 2 AS n  | a.parquet | `n` already exists
          """)
  void aFailureLeavesNoFile(String query, String name, String reason) {
    Run run = Run.escaque("sql", "--db", db, query, "--out", folder.resolve(name));
    assertThat(run.err()).contains(reason).hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aResultDoesNotReplaceItsScript() throws IOException {
    Path file = Files.writeString(folder.resolve("a.sql"), "SELECT 1");
    assertThat(Run.escaque("sql", "--db", db, "-f", file, "--out", file, "--format=csv").status())
        .isEqualTo(2);
    assertThat(file).hasContent("SELECT 1");
  }

  @Test
  void nothingIsWrittenIntoADatabase() {
    Run run = Run.escaque("sql", "--db", db, "SELECT 1", "--out", db.resolve("games/a.parquet"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(db.resolve("games/a.parquet")).doesNotExist();
  }
}
