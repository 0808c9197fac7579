package escaque.importer;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import escaque.cli.Run;
import escaque.spark.Engine;
import escaque.store.Duck;
import escaque.store.table.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import does with a file that the database has seen all or part of. */
class SameContentTest extends ScratchDatabase {
  private static final ImportSizes FINE = new ImportSizes(700, 30_000, 1 << 20);
  private static final String TWENTY = NumberedGames.of("A", 20);

  @Test
  void theSameTextAddsNothingUnderAnyNameOrPacking() throws IOException {
    NumberedGames.importWith(FINE, db, write("a.pgn", TWENTY));
    Path packed = Files.write(folder.resolve("b.pgn.zst"), Zstd.compress(TWENTY.getBytes(UTF_8)));
    Run run = escaque("import", packed, write("c.pgn", TWENTY.strip()), "--db", db);
    assertThat(run.err()).contains("b.pgn.zst is already in the database, in ", "Nothing new");
    assertThat(Duck.counts(db)).containsExactly("a.pgn|20");
  }

  @Test
  void copiesAndShorterSelvesWithinOneImportAddNothing() throws IOException {
    write("a.pgn", NumberedGames.of("A", 1));
    write("b.pgn", NumberedGames.of("A", 9));
    write("c.pgn", TWENTY);
    write("d.pgn", TWENTY);
    for (int run = 0; run < 2; run++) {
      escaque("import", folder, folder.resolve("c.pgn"), "--db", db);
      assertThat(Duck.counts(db)).containsExactly("c.pgn|20");
    }
  }

  /** The cuts fall in the first game, after a game, in a tag and in the moves. */
  @ParameterizedTest
  @ValueSource(ints = {70, 1101, 1130, 1190})
  void aGrownFileReplacesItsShorterSelfAndLeavesItsNeighbours(int cut) throws IOException {
    Path before = NumberedGames.write(folder, "before.pgn", "B", 8);
    Path after = NumberedGames.write(folder, "after.pgn", "C", 8);
    Path part = write("a.part", TWENTY.substring(0, cut));
    escaque("import", before, part, after, "--db", db);
    NumberedGames.importWith(FINE, db, write("a.pgn", TWENTY));
    escaque("import", part, "--db", db);

    Path direct = folder.resolve("direct");
    escaque("import", before, after, folder.resolve("a.pgn"), "--db", direct);
    String all = "SELECT g::VARCHAR FROM (SELECT * EXCLUDE (source_id, batch) FROM games) g";
    assertThat(Duck.query(db, all)).hasSize(36).isEqualTo(Duck.query(direct, all));
  }

  @ParameterizedTest
  @ValueSource(ints = {1101, 1130, 1190})
  void theStartOfAStoredFileAddsNothing(int cut) throws IOException {
    NumberedGames.importWith(
        FINE, db, NumberedGames.write(folder, "b.pgn", "B", 2), write("a.pgn", TWENTY));
    escaque("import", write("a.pgn", TWENTY.substring(0, cut)), "--db", db);
    assertThat(Duck.counts(db)).containsExactly("b.pgn|2", "a.pgn|20");
  }

  @ParameterizedTest
  @CsvSource({
    "20, Round \"12\", Round \"13\"",
    "30, Round \"20\", Round \"21\"",
    "10, Round \"10\", Round \"11\"",
    "10, 0:03:00] } e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0~~[Event \"A\"]~[Round \"10, "
        + "0:03:01] } e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0~~[Event \"A\"]~[Round \"10"
  })
  void otherTextUnderAnOldNameReplacesNothing(int games, String old, String edited)
      throws IOException {
    escaque("import", write("a.pgn", TWENTY), "--db", db);
    String text =
        NumberedGames.of("A", games).replace(old.replace('~', '\n'), edited.replace('~', '\n'));
    escaque("import", write("a.pgn", text), "--db", db);
    assertThat(Duck.counts(db)).containsExactly("a.pgn|20", "a.pgn|" + games);
  }

  /** Each file ends where the stored one has a game that starts with the same moves. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[White \"Ana\"]~~1. c4 c5 ½-½",
        "[White \"Ana\"]~~1. c4 c5 1-0 {forfeit}",
        "[White \"Ana\"]~~1. c4 {another comment} c5",
        "[White \"Luis\"]~~1. c4 c5"
      })
  void anotherLastGameIsNotTakenForOneCutShort(String last) throws IOException {
    String whole = "[White \"Ana\"]\n\n1. c4 c5 2. Nc3 Nc6 0-1\n\n";
    escaque("import", write("a.pgn", TWENTY + whole + NumberedGames.of("B", 1)), "--db", db);
    escaque("import", write("b.pgn", TWENTY + last.replace('~', '\n')), "--db", db);
    assertThat(Duck.counts(db)).containsExactly("a.pgn|22", "b.pgn|21");
  }

  @Test
  void anArchiveThatAddsNothingBecauseItIsCutSaysSo() throws IOException {
    Path whole = write("a.pgn", NumberedGames.of("A", 3000));
    byte[] packed = Zstd.compress(Files.readAllBytes(whole));
    Path cut = Files.write(folder.resolve("a.zst"), Arrays.copyOf(packed, packed.length * 3 / 4));
    for (String note : List.of("a.zst adds nothing to", "a.zst is already in the database")) {
      assertThat(escaque("import", whole, cut, "--db", db).err())
          .contains(note, "a.zst: the archive is cut off");
    }
  }

  @Test
  void anArchiveThatHasNoGamesBecauseItIsCutSaysSo() throws IOException {
    byte[] packed = Zstd.compress(TWENTY.getBytes(UTF_8));
    Path cut = Files.write(folder.resolve("a.zst"), Arrays.copyOf(packed, 30));
    assertThat(escaque("import", cut, "--db", db).err())
        .contains("a.zst: the archive is cut off", "found no chess games");
  }

  @Test
  void twoFilesThatGoOnFromOneSourceAreBothKept() throws IOException {
    escaque("import", write("a.pgn", TWENTY), "--db", db);
    Path one = write("b.pgn", TWENTY + NumberedGames.of("B", 1));
    escaque("import", one, write("c.pgn", TWENTY + NumberedGames.of("C", 2)), "--db", db);
    assertThat(Duck.counts(db)).containsExactly("b.pgn|21", "c.pgn|22");
  }

  @Test
  void manySmallFilesMakeNoSparkJobAndOneParquetFile() throws IOException {
    for (int file = 0; file < 1000; file++) {
      NumberedGames.write(folder, file + ".pgn", "Event " + file, 3);
    }
    var spark = Engine.context().sc();
    int before = spark.dagScheduler().numTotalJobs();
    escaque("import", folder, "--db", db);
    assertThat(spark.dagScheduler().numTotalJobs()).isEqualTo(before);
    assertThat(Database.open(db.toString()).dataFiles()).hasSize(1);
    assertThat(Duck.query(db, "SELECT count(*), count(DISTINCT source), max(game) FROM games"))
        .isEqualTo(List.of("3000|1000|3"));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
