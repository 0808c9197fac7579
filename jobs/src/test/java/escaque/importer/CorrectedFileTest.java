package escaque.importer;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.store.Duck;
import escaque.store.table.Database;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectedFileTest extends ScratchDatabase {
  private static final String CLASSICS = "data/classics.pgn";

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a name            | Anderssen, Adolf | Andersen, Adolfo
          a year            | 1851             | 1815
          an illegal move   | 2. f4 exf4       | 2. f4 exf5
          a word in a tag   | London           | London, with a longer tag
          """)
  void theCorrectionIsWhatIsShownAndTheOldTextStaysStored(String what, String right, String wrong)
      throws IOException {
    String text = Files.readString(TestFiles.project(CLASSICS));
    Path file = Files.writeString(folder.resolve("club.pgn"), text.replace(right, wrong));
    escaque("import", file, "--db", db);
    Run before = escaque("export", "--db", db, "--include-bad");
    Files.writeString(file, text);
    escaque("import", file, "--db", folder.resolve("fresh"));

    assertThat(escaque("import", file, "--db", db).err())
        .contains("is a corrected version of source 1");

    Run shown = escaque("export", "--db", db, "--include-bad");
    assertThat(shown)
        .isNotEqualTo(before)
        .isEqualTo(escaque("export", "--db", folder.resolve("fresh"), "--include-bad"));
    assertThat(Duck.counts(db)).containsExactly("club.pgn|11", "club.pgn|11");
    assertThat(
            Duck.query(
                db,
                "SELECT DISTINCT source_id FROM games ANTI JOIN '"
                    + db
                    + "/duplicates/**/*.parquet' USING (source_id, game)"))
        .containsExactly("2");

    escaque("db", "remove", "--db", db, 2);
    assertThat(escaque("export", "--db", db, "--include-bad")).isEqualTo(before);
  }

  @Test
  void manyCorrectionsTakeFewLines() throws IOException {
    Path files = Files.createDirectory(folder.resolve("club"));
    Run run = null;
    for (String event : List.of("Cop ", "Cup ")) {
      for (int file = 0; file < 20; file++) {
        NumberedGames.write(files, file + ".pgn", event + file, 1);
      }
      run = escaque("import", files, "--db", db);
    }
    assertThat(run.err()).hasLineCount(7).contains("and 15 more notes");
  }

  @Test
  void amongFilesWithOnePrefaceOnlyTheStartOfASourceAddsNothing() throws IOException {
    String preface = "[Annotator \"" + "x".repeat(300) + "\"]\n";
    Path whole = Files.writeString(folder.resolve("whole.pgn"), preface + NumberedGames.of("A", 9));
    escaque("import", whole, "--db", db);
    Path files = Files.createDirectory(folder.resolve("more"));
    for (String event : List.of("A", "B")) {
      Files.writeString(files.resolve(event + ".pgn"), preface + NumberedGames.of(event, 2));
    }

    escaque("import", files, "--db", db);

    assertThat(Duck.counts(db)).containsExactly("whole.pgn|9", "B.pgn|2");
  }

  @ParameterizedTest
  @CsvSource({"2, 3, '{1=4}'", "3, 4, '{1=2}'", "4, 2, '{1=3}'", "1, 3, '{2=4}'"})
  void theLatestVersionThatStaysIsShown(int one, int other, String superseded) throws IOException {
    for (String event : List.of("A", "B", "C", "D")) {
      escaque("import", NumberedGames.write(folder, "club.pgn", event, 3), "--db", db);
    }
    escaque("db", "remove", "--db", db, one, other);
    assertThat(Database.open(db.toString()).superseded()).hasToString(superseded);
  }

  @Test
  void otherPuzzlesOfTheSameNameHideNothing() throws IOException {
    Path file = folder.resolve("puzzles.pgn");
    for (String rank : List.of("R3K3", "1Q2K3")) {
      Files.writeString(file, "[FEN \"6k1/5ppp/8/8/8/8/8/" + rank + " w - - 0 1\"]\n\n*\n");
      escaque("import", file, "--db", db);
    }
    assertThat(escaque("export", "--db", db).out()).contains("R3K3", "1Q2K3");
  }

  @Test
  void filesThatShareARowGroupAreEachJudgedAlone() throws IOException {
    Path files = Files.createDirectory(folder.resolve("club"));
    for (String event : List.of("A", "B", "C")) {
      NumberedGames.write(files, event + ".pgn", event, 3);
    }
    escaque("import", files, "--db", db);
    NumberedGames.write(files, "A.pgn", "Autumn", 3);
    Files.copy(
        TestFiles.project(CLASSICS), files.resolve("B.pgn"), StandardCopyOption.REPLACE_EXISTING);
    NumberedGames.write(files, "C.pgn", "Cup", 3);

    escaque("import", files, "--db", db);

    assertThat(Database.open(db.toString()).superseded()).isEqualTo(Map.of(1, 4, 3, 6));
  }

  @Test
  void aNameRemovesEveryVersionAndReplaceKeepsOnlyTheNew() throws IOException {
    Path file = folder.resolve("club.pgn");
    for (String name : List.of("Ana", "Anna", "Ana")) {
      Files.writeString(file, NumberedGames.of("A", 8).replace("Player 3", name));
      escaque("import", file, "--db", db);
      assertThat(escaque("export", "--db", db).out())
          .containsOnlyOnce("An")
          .contains('"' + name + '"');
    }
    assertThat(escaque("db", "list", "--db", db).out())
        .contains("(not shown: 2 corrects it)", "(not shown: 3 corrects it)");

    escaque("import", file, "--db", db, "--replace");
    assertThat(Duck.counts(db)).containsExactly("club.pgn|8");
    escaque("import", Files.writeString(file, NumberedGames.of("A", 8)), "--db", db);
    assertThat(escaque("db", "remove", "--db", db, "club.pgn").status()).isZero();
    assertThat(db.resolve("games")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"a.pgn, b.pgn", "b.pgn, a.pgn"})
  void noGameIsLeftToASourceThatTheSameImportReplaces(String first, String second)
      throws IOException {
    escaque("import", NumberedGames.write(folder, "a.pgn", "Old", 5), "--db", db);
    NumberedGames.write(folder, "a.pgn", "New", 2);
    NumberedGames.write(folder, "b.pgn", "Old", 6);

    escaque(
        "import",
        folder.resolve(first),
        folder.resolve(second),
        "--db",
        db,
        "--replace",
        "--result",
        "1-0");

    assertThat(Duck.counts(db)).containsExactlyInAnyOrder("a.pgn|2", "b.pgn|6");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"other games, 5, 10, 10", "the latest games, 1, 6, 6"})
  void anotherFileOfTheSameNameHidesNothing(String what, int from, int to, int games)
      throws IOException {
    List<String> all =
        List.of(Files.readString(TestFiles.project(CLASSICS)).split("(?=\\[Event )", -1));
    Path file = folder.resolve("games.pgn");
    escaque("import", Files.writeString(file, String.join("", all.subList(0, 5))), "--db", db);

    Run run =
        escaque(
            "import", Files.writeString(file, String.join("", all.subList(from, to))), "--db", db);

    assertThat(run.err()).contains("is not a version of source 1");
    assertThat(escaque("export", "--db", db).err()).startsWith("Exported " + games + " games");
  }
}
