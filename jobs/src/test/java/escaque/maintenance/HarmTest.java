package escaque.maintenance;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.cli.Run;
import escaque.importer.NumberedGames;
import escaque.importer.ScratchDatabase;
import escaque.store.Duck;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are added, lost or damaged behind Escaque's back. */
class HarmTest extends ScratchDatabase {
  private Path first;
  private Path second;
  private String whole;

  @BeforeEach
  void importTwoBatches() throws IOException {
    first = NumberedGames.write(folder, "a.pgn", "A", 6);
    second = NumberedGames.write(folder, "b.pgn", "B", 5);
    escaque("import", first, "--db", db);
    escaque("import", second, "--db", db);
    whole = escaque("export", "--db", db).out();
  }

  @Test
  void aCopyOrAnotherDatabasesFileIsNeitherReadNorDeleted() throws IOException {
    Path other = folder.resolve("other");
    escaque("import", NumberedGames.write(folder, "c.pgn", "C", 3), "--db", other);
    Path copy = Files.copy(file(db, 0), file(db, 0).resolveSibling("0001 copy.parquet"));
    Path foreign = Files.copy(file(other, 0), file(db, 0).resolveSibling("other.parquet"));

    Run export = escaque("export", "--db", db);
    assertThat(export.out()).isEqualTo(whole);
    assertThat(export.err()).contains("0001 copy.parquet", "other.parquet");
    assertThat(escaque("db", "verify", "--db", db).status()).isEqualTo(1);

    assertThat(escaque("db", "remove", "--db", db, 1).err())
        .endsWith("Removed 6 games of " + first + ".\n");
    assertThat(List.of(copy, foreign)).allMatch(Files::exists);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 500})
  void aDeletedOrCutFileIsNamedAndBlocksNothingElse(int length) throws IOException {
    Path file = file(db, 0);
    byte[] bytes = Files.readAllBytes(file);
    Files.delete(file);
    if (length >= 0) {
      Files.write(file, Arrays.copyOf(bytes, length));
    }

    Run export = escaque("export", "--db", db);
    assertThat(export.out()).isEqualTo(whole.substring(whole.indexOf("[Event \"B\"]")));
    assertThat(export.status()).isEqualTo(2);
    assertThat(export.err()).contains("games of " + first + " were left out");
    assertThat(escaque("db", "list", "--db", db).out()).contains(first + " (harmed");
    assertThat(escaque("db", "verify", "--db", db).out())
        .contains("source 1 is harmed: " + first)
        .doesNotContain("b.pgn");

    escaque("import", first, "--db", db);
    assertThat(escaque("db", "verify", "--db", db))
        .isEqualTo(new Run(0, "Verified 11 games of 2 sources: all is sound.\n", ""));
    assertThat(Duck.counts(db)).containsExactly("b.pgn|5", "a.pgn|6");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLostOrAlteredListOfSourcesIsNamedWithItsRemedy(boolean isLost) throws IOException {
    Path list = db.resolve(Database.open(db.toString()).sourceListFiles().get(0).path());
    Files.writeString(list, Files.readString(list).replace("a.pgn", "x.pgn"));
    if (isLost) {
      Files.delete(list);
    }

    Run run = escaque("db", "verify", "--db", db);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains(list.getFileName().toString(), "restore it");
  }

  @Test
  void theSourcesOfALostFileCanBeRemovedOneByOne() throws IOException {
    escaque(
        "import",
        NumberedGames.write(folder, "c.pgn", "C", 3),
        NumberedGames.write(folder, "d.pgn", "D", 2),
        "--db",
        db);
    Files.delete(file(db, 2));

    assertThat(escaque("db", "remove", "--db", db, "c.pgn").status()).isZero();
    assertThat(escaque("db", "verify", "--db", db).out()).contains("d.pgn").doesNotContain("c.pgn");
    assertThat(escaque("db", "remove", "--db", db, "d.pgn").status()).isZero();
    assertThat(escaque("export", "--db", db)).isEqualTo(new Run(0, whole, "Exported 11 games.\n"));
  }

  @Test
  void everyChangedByteIsFoundAndNoneGivesAStackTrace() throws IOException {
    Path file = file(db, 0);
    byte[] sound = Files.readAllBytes(file);
    for (int at = 0; at < sound.length; at += 131) {
      byte[] damaged = sound.clone();
      damaged[at] ^= 0x55;
      Files.write(file, damaged);
      assertThat(escaque("db", "verify", "--db", db).out())
          .as("byte %d", at)
          .contains("source 1 is harmed")
          .doesNotContain("source 2");
      Run export = escaque("export", "--db", db);
      assertThat(export.status() == 0 ? export.out() : export.err())
          .as("byte %d", at)
          .satisfiesAnyOf(
              text -> assertThat(text).isEqualTo(whole),
              text -> assertThat(text).startsWith("escaque: cannot read games/").hasLineCount(1));
    }
    assertThat(escaque("db", "remove", "--db", db, 1).status()).isZero();
    assertThat(escaque("db", "verify", "--db", db).status()).isZero();
  }

  @Test
  void aSourceWithADamagedPageIsReplacedWhenItIsImportedAgain() throws IOException {
    byte[] bytes = Files.readAllBytes(file(db, 0));
    bytes[40] ^= 1;
    Files.write(file(db, 0), bytes);

    assertThat(escaque("import", first, "--db", db).err()).contains("replaces the 6 games");
    assertThat(escaque("db", "verify", "--db", db).status()).isZero();
  }

  @Test
  void lostListsOfCopiesAreMadeAgain() throws IOException {
    Path copy =
        Files.writeString(
            folder.resolve("copy.pgn"),
            Files.readString(TestFiles.project("data/classics.pgn")).replace("[Site", "[Place"));
    escaque("import", TestFiles.project("data/classics.pgn"), copy, "--db", db);
    String summary = escaque("export", "--db", db).err();
    PathUtils.deleteDirectory(db.resolve("duplicates"));

    assertThat(escaque("export", "--db", db).err())
        .contains("folded")
        .endsWith("anew.\n" + summary);
  }

  @Test
  void aReaderThatMeetsAReplacementSaysThatTheDatabaseChanged() throws IOException {
    List<Slice> slices = Database.open(db.toString()).slices();
    try (Rows opened = slices.get(0).open()) {
      escaque("import", NumberedGames.write(folder, "a.pgn", "A", 9), "--db", db);

      assertThat(opened.next() && opened.isValid()).isTrue();
      assertThatThrownBy(slices.get(0)::open).hasMessageContaining("the database changed");
    }
  }

  @Test
  void aDatabaseThatWasMovedFromAnotherFileSystemCanBeWritten() throws IOException {
    Files.delete(db.resolve("escaque.lock"));
    Files.createDirectory(db.resolve("escaque.lock"));
    Files.createDirectory(db.resolve("escaque.lease"));

    assertThat(escaque("db", "remove", "--db", db, 1).status()).isZero();
  }

  private static Path file(Path database, int index) {
    return database.resolve(
        Database.open(database.toString()).dataFiles().get(index).file().path());
  }
}
