package escaque.store;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.cli.Run;
import escaque.store.table.Change;
import escaque.store.table.Database;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Source;
import escaque.store.table.SourceNames;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Works on upgraded copies of a database of format 1, which every later version must still read.
 */
class DbCommandTest {
  private static final Path FIXTURE = TestFiles.project("jobs/src/test/resources/format-1");

  @TempDir Path db;

  @BeforeEach
  void copyTheFixture() throws IOException {
    PathUtils.copyDirectory(FIXTURE.resolve("db"), db);
    assertThat(escaque("db", "upgrade", "--db", db).err()).startsWith("Upgraded ");
  }

  @Test
  void listsEachSourceWithItsCounts() {
    String table =
        """
        id  games  valid  suspect  illegal  corrupt  unsupported  source
         1      2      2        0        0        0            0  pgn/annotated.pgn
         2      2      1        0        1        0            0  pgn/club.pgn
                4      3        0        1        0            0  in all
        """;
    assertThat(escaque("db", "list", "--db", db)).isEqualTo(new Run(0, table, ""));
  }

  @Test
  void todaysImportKnowsTheStoredTextAndGivesTheSameColumns(@TempDir Path fresh) {
    assertThat(escaque("import", FIXTURE.resolve("pgn"), "--db", db).err()).contains("Nothing new");
    escaque("import", FIXTURE.resolve("pgn"), "--db", fresh);
    for (String sql :
        List.of(
            "DESCRIBE games",
            """
            SELECT source_id, game, line, fingerprint, link_hash, moves, clocks, evals, glyphs,
              movetext, tag_names, other_tags, start_fen, decode(original) FROM games
            """)) {
      assertThat(Duck.query(fresh, sql)).isEqualTo(Duck.query(db, sql));
    }
    assertThat(escaque("export", "--db", db).out())
        .contains("[White \"Núñez, Ana\"]")
        .isEqualTo(escaque("export", "--db", fresh).out());
  }

  @ParameterizedTest
  @CsvSource({"1", "pgn/annotated.pgn", "./pgn/annotated.pgn", "annotated.pgn"})
  void removesOneSourceAndKeepsEveryCellOfTheOthers(String name) {
    List<String> rows = Duck.rows(db);
    assertThat(escaque("db", "remove", "--db", db, name))
        .isEqualTo(new Run(0, "", "Removed 2 games of pgn/annotated.pgn.\n"));
    assertThat(Duck.rows(db)).isEqualTo(rows.subList(2, 4));
  }

  @Test
  void aNumberThatIsAnIdAndANameFitsNeither() throws IOException {
    try (DatabaseWriter writer = DatabaseWriter.open(db.toString())) {
      Source like = writer.state().sources().get(0);
      Change change = writer.begin();
      change.replaceSources(
          new BitSet(),
          List.of(
              new Source(
                  3,
                  "2",
                  Map.of(),
                  List.of(),
                  like.naming(),
                  like.options(),
                  like.content(),
                  List.of(),
                  List.of())));
      assertThatThrownBy(() -> SourceNames.find(change.state(), List.of("2")))
          .hasMessageContaining("./2");
      assertThat(SourceNames.find(change.state(), List.of("./2")))
          .map(Source::id)
          .containsExactly(3);
    }
  }

  @Test
  void aRemovedSourceCanComeBack() {
    escaque("db", "remove", "--db", db, 1, 2);
    assertThat(db.resolve("games")).isEmptyDirectory();
    escaque("import", FIXTURE.resolve("pgn/club.pgn"), "--db", db);
    assertThat(Duck.counts(db)).containsExactly("club.pgn|2");
  }

  @Test
  void aNameThatFitsNoSourceOrSeveralRemovesNothing(@TempDir Path folder) throws IOException {
    escaque("import", Files.writeString(folder.resolve("club.pgn"), "1. d4 *"), "--db", db);
    assertThat(escaque("db", "remove", "--db", db, "1", "club.pgn"))
        .isEqualTo(
            new Run(2, "", "escaque: several sources are called club.pgn; give an id: 2, 3\n"));
    assertThat(escaque("db", "remove", "--db", db, "1", "other.pgn").err()).contains("no source");
    assertThat(Duck.counts(db)).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          escaque.json         | {"format":3} | has the newer format 3
          escaque.json         | {"format":2,"analysis":999} | was written by a newer Escaque
          escaque.json         | {"format":2,"duplicate_rule":999} | was written by a newer Escaque
          escaque.json         | my notes     | escaque.json is damaged
          escaque.json         | {"format":2} | escaque.json is damaged
          """)
  void whatCannotBeUnderstoodIsRefused(String file, String content, String reason)
      throws IOException {
    Files.writeString(db.resolve(file), content);
    assertRefusedUntouched(db, reason);
  }

  @Test
  void aQueryRefusesAPageThatDoesNotMatchItsChecksum() throws IOException {
    Path volume = db.resolve(Database.open(db.toString()).dataFiles().get(0).file().path());
    String bytes = Files.readString(volume, ISO_8859_1);
    // So short a text is stored as it is, and the page would still decode.
    Files.writeString(volume, bytes.replaceFirst("ez, Ana", "ez, Eva"), ISO_8859_1);
    Run run = escaque("sql", "--db", db, "SELECT white, black FROM games");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(db.relativize(volume) + " of the database: it is damaged");
  }

  @Test
  void aFolderOfOtherFilesIsRefused(@TempDir Path photos) throws IOException {
    Files.writeString(photos.resolve("cat.jpg"), "a cat");
    assertRefusedUntouched(photos, "is not an Escaque database");
  }

  private static void assertRefusedUntouched(Path folder, String reason) throws IOException {
    var before = PathUtils.countDirectory(folder);
    for (Run run :
        List.of(
            escaque("import", TestFiles.conformanceCase("clean.pgn"), "--db", folder),
            escaque("db", "list", "--db", folder),
            escaque("db", "remove", "--db", folder, 1))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains(reason).hasLineCount(1);
    }
    assertThat(PathUtils.countDirectory(folder)).isEqualTo(before);
  }
}
