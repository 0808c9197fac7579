package escaque.maintenance;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.importer.ScratchDatabase;
import escaque.store.Duck;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The release of format 1 wrote this database. It has bad games, copies, wrong facts, a source that
 * replaced another, and one named by a user's own table of openings.
 */
class UpgradeTest extends ScratchDatabase {
  private static final Path ARCHIVE = TestFiles.project("jobs/src/test/resources/format-1/archive");
  private static final String ROWS =
      """
      SELECT g::VARCHAR FROM (SELECT parse_filename(source) AS file, * EXCLUDE (source, source_id, batch) FROM games) g
      ORDER BY file, game
      """;

  @BeforeEach
  void copyTheFixture() throws IOException {
    PathUtils.copyDirectory(ARCHIVE.resolve("db"), db);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--format=pgn", "--master=local[2]"})
  void theFirstCommandLeavesTheRowsOfAFreshImport(String option) {
    Path fresh = freshImport();

    Run first = escaque("export", "--db", db, option);

    assertThat(first.err())
        .startsWith("Upgraded " + db + ", which has 24 games.")
        .contains("folded 3 duplicates");
    assertThat(Duck.query(db, ROWS)).hasSize(24).isEqualTo(Duck.query(fresh, ROWS));
    assertThat(escaque("export", "--db", db, option).err()).startsWith("Exported");
    assertThat(escaque("db", "verify", "--db", db).status()).isZero();
    assertThat(escaque("db", "upgrade", "--db", db).err()).isEqualTo(db + " is up to date.\n");
  }

  @Test
  void factsAreCorrectedBadGamesAreReadAgainAndOwnNamesStay() {
    String facts =
        """
        SELECT (SELECT evals[1] FROM games WHERE source_id = 1 AND game = 1),
               (SELECT month FROM games WHERE source_id = 1 AND game = 4),
               (SELECT speed FROM games WHERE source_id = 1 AND game = 5),
               (SELECT status FROM games WHERE source_id = 3),
               (SELECT opening FROM games WHERE source_id = 7)
        """;
    assertThat(Duck.query(db, facts)).containsExactly("2500|12|rapid|corrupt|Our Sicilian");
    escaque("db", "upgrade", "--db", db);
    assertThat(Duck.query(db, facts)).containsExactly("25|3|classical|valid|Our Sicilian");
    assertThat(escaque("db", "list", "--db", db).out())
        .containsPattern(" 3 +1 +1 +0 +0 +0 +0  pgn/old-letters");
  }

  @Test
  void aForfeitThatHadSeemedCutOffBecomesValid() throws IOException {
    Path old = folder.resolve("forfeit");
    PathUtils.copyDirectory(ARCHIVE.resolveSibling("forfeit"), old);
    String game = "SELECT status, result FROM games";
    assertThat(Duck.query(old, game)).containsExactly("corrupt|*");
    escaque("db", "upgrade", "--db", old);
    assertThat(Duck.query(old, game)).containsExactly("valid|0-1");
  }

  @Test
  void anOlderAnalysisIsUpgradedLikewise() throws IOException {
    escaque("db", "upgrade", "--db", db);
    List<String> rows = Duck.query(db, ROWS);
    Path manifest = db.resolve("escaque.json");
    Files.writeString(
        manifest, Files.readString(manifest).replaceFirst("\"analysis\":\\d+", "\"analysis\":0"));

    assertThat(escaque("db", "list", "--db", db).err()).startsWith("Upgraded");
    assertThat(Duck.query(db, ROWS)).isEqualTo(rows);
  }

  @Test
  void oneThatCannotBeChangedIsReadRightlyAndLeftAsItIs() throws IOException {
    String expected =
        escaque("export", "--db", freshImport(), "--player", "Ana", "--speed", "classical").out();
    // The tests may run as root, to whom nothing is read-only; this fails the lock in the same way.
    Files.createSymbolicLink(db.resolve("escaque.lock"), folder.resolve("no/such/folder"));

    Run run = escaque("export", "--db", db, "--player", "Ana", "--speed", "classical");

    assertThat(run.out()).contains("90+30").isEqualTo(expected);
    assertThat(run.err()).contains("an upgraded copy is read");
    assertThat(db.resolve("escaque.json")).hasContent("{\"format\":1}");
  }

  @Test
  void copiesCutFilesAndOtherDatabasesFilesAreNamedAndLeftAlone() throws IOException {
    Path games = db.resolve("games");
    Files.copy(games.resolve("000001.parquet"), games.resolve("000001 copy.parquet"));
    Files.copy(ARCHIVE.resolveSibling("db/games/000001.parquet"), games.resolve("000004.parquet"));
    Files.writeString(games.resolve("000005.parquet"), "half a file");

    Run run = escaque("db", "list", "--db", db);

    assertThat(run.out()).containsPattern(" 24 .* in all");
    assertThat(run.err())
        .contains("games/000001 copy.parquet, games/000004.parquet, games/000005.parquet");
    assertThat(games.resolve("000004.parquet")).exists();
  }

  private Path freshImport() {
    Path fresh = folder.resolve("fresh");
    Path pgn = ARCHIVE.resolve("pgn");
    escaque(
        "import",
        pgn.resolve("named.pgn"),
        "--openings",
        ARCHIVE.resolve("openings.tsv"),
        "--db",
        fresh);
    for (String name : List.of("facts", "old-letters", "damaged", "classics", "copies", "grown")) {
      escaque("import", pgn.resolve(name + ".pgn"), "--db", fresh);
    }
    return fresh;
  }
}
