package escaque.query;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SQL that would do more than read is refused before any of it runs. */
class ReadOnlyTest {
  @TempDir static Path folder;
  private static Path db;
  private static Path notes;

  @BeforeAll
  static void importGames() throws IOException {
    db = folder.resolve("chess");
    assertThat(Run.escaque("import", SqlTest.GAMES, "--db", db).status()).isZero();
    notes = Files.createDirectory(folder.resolve("notes"));
    Files.writeString(notes.resolve("kept.txt"), "kept");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT 1",
        "/* SELECT */ insert overwrite local directory 'NOTES' using csv select 1",
        "WITH one AS (SELECT 1) INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT * FROM one",
        "FROM games INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT white",
        "INSERT OVERWRITE csv.`NOTES` SELECT 'x'",
        "EXECUTE IMMEDIATE \"INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT 1\"",
        "EXPLAIN EXECUTE IMMEDIATE \"INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT 1\"",
        "EXPLAIN INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT 1",
        "BEGIN INSERT OVERWRITE DIRECTORY 'NOTES' USING csv SELECT 1; END",
        "CREATE TABLE spark_catalog.default.t USING csv LOCATION 'NOTES/t' AS SELECT 1",
        "CREATE DATABASE spark_catalog.d LOCATION 'NOTES/d'",
        "CREATE VIEW lasting AS SELECT 1",
        "CACHE TABLE games",
        "SET spark.sql.ansi.enabled = false",
        "ADD JAR 'NOTES/kept.txt'",
        "CREATE TEMPORARY FUNCTION f AS 'java.lang.String'",
        "SELECT TRANSFORM(1) USING 'touch NOTES/made' AS (x)",
        "WITH t AS (SELECT TRANSFORM(1) USING 'touch NOTES/made' AS (x)) SELECT * FROM t",
        "SELECT 1 WHERE EXISTS (SELECT TRANSFORM(1) USING 'touch NOTES/made' AS (x))",
        "CREATE TEMPORARY VIEW v AS SELECT TRANSFORM(1) USING 'touch NOTES/made' AS (x)",
        "SELECT reflect('java.lang.Math', 'abs', -1)",
        "SELECT system.builtin.try_reflect('java.lang.Math', 'abs', -1)",
        "SELECT IDENTIFIER('java_' || 'method')('java.lang.Math', 'abs', -1)"
      })
  void whatIsNoQueryIsRefusedInASentence(String statement) {
    Run run = Run.escaque("sql", "--db", db, statement.replace("NOTES", notes.toString()));
    assertThat(run.err()).startsWith("escaque: only queries are run").hasLineCount(1);
    assertThat(run.status()).isEqualTo(2);
    assertThat(notes.toFile().list()).containsExactly("kept.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          DESCRIBE moves                              | is_en_passant
          DESCRIBE SELECT white FROM games            | string
          DESCRIBE FUNCTION abs                       | absolute value
          SHOW TABLES                                 | problems
          SHOW COLUMNS IN games                       | white_elo
          EXPLAIN FORMATTED SELECT white FROM games   | "Physical Plan ==\n"
          SELECT 'insert' AS transform;               | insert
          SELECT transform(array(1, 2), n -> 2 * n)   | [2, 4]
          FROM games SELECT black                     | Ruiz
          VALUES ('${user.home}')                     | ${user.home}
          """)
  void queriesAndDescriptionsRun(String statement, String expected) {
    Run run = Run.escaque("sql", "--db", db, statement);
    assertThat(run.out()).as(run.err()).contains(expected);
  }
}
