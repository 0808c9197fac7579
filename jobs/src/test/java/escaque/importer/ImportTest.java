package escaque.importer;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.spark.Engine;
import escaque.store.Duck;
import escaque.testing.TestFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class ImportTest extends ScratchDatabase {
  @Test
  void badGamesAreStoredWithTheirPlaceAndText() throws IOException {
    Run run = escaque("import", NumberedGames.write(folder, "a.pgn", "A", 8), "--db", db);
    assertThat(run)
        .isEqualTo(new Run(0, "", "Imported 8 games from 1 file: 7 valid, 1 illegal.\n"));
    assertThat(
            Duck.query(
                db,
                """
                SELECT game, line, plies, problems[1].code, problems[1].line, problems[1].ply,
                  decode(original) FROM games WHERE status <> 'valid'
                """))
        .containsExactly(
            "7|43|6|piece-cannot-reach|48|7|"
                .concat(NumberedGames.of("A", 7).substring(NumberedGames.of("A", 6).length())));
  }

  @Test
  void standardInputIsASourceLikeAnyOther() throws IOException {
    assertThat(importPiped(NumberedGames.of("A", 5)).status()).isZero();
    assertThat(importPiped(NumberedGames.of("A", 5)).err()).contains("Nothing new");
    assertThat(importPiped(NumberedGames.of("A", 9)).err()).contains("has grown");
    escaque("import", NumberedGames.write(folder, "a.pgn", "A", 9), "--db", db);
    assertThat(Duck.counts(db)).containsExactly("-|9");
  }

  @Test
  void aFileWithNoChessIsOneSentenceAndMakesNoDatabase() throws IOException {
    Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear Ana,\nsee you soon.\n");
    assertThat(escaque("import", letter, "--db", db))
        .isEqualTo(new Run(2, "", "escaque: found no chess games in " + letter + "\n"));
    assertThat(db).doesNotExist();
  }

  @Test
  void aFileWithNoChessCostsTheOthersNothing() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.pgn"));
    Path games = NumberedGames.write(folder, "a.pgn", "A", 3);
    Run run = escaque("import", empty, games, "--db", db);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).endsWith("found no chess games in " + empty + "\n");
    assertThat(Duck.counts(db)).containsExactly("a.pgn|3");
    assertThat(escaque("import", folder, "--db", db).status()).as("within a folder").isZero();
  }

  @Test
  void aDatabaseThatCannotBeMadeIsOneSentence() throws IOException {
    Path games = NumberedGames.write(folder, "a.pgn", "A", 1);
    String sentence = "escaque: cannot write the database " + games + ": a file is in the way\n";
    assertThat(escaque("import", games, "--db", games)).isEqualTo(new Run(2, "", sentence));
  }

  @Test
  void aCutOffArchiveGivesItsWholeGamesUntilTheDownloadFinishes() throws IOException {
    Path archive = folder.resolve("a.pgn.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(archive))) {
      out.write(NumberedGames.of("A", 2000).getBytes(UTF_8));
    }
    byte[] bytes = Files.readAllBytes(archive);
    Path part = Files.write(folder.resolve("a.part"), Arrays.copyOf(bytes, bytes.length / 2));
    Run run = escaque("import", part, "--db", db);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("warning: " + part + ": the archive is cut off");
    assertThat(escaque("db", "list", "--db", db).out()).contains("a.part (cut-off-archive)");
    escaque("import", archive, "--db", db);
    assertThat(Duck.counts(db)).containsExactly("a.pgn.gz|2000");
  }

  @Test
  void openingsComeFromTheGivenTableAndTheSourceSaysWhich() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("t.tsv"), "eco\tname\tpgn\nC23\tMine: Own\t1. e4 e5 2. Bc4\n");
    Path games = NumberedGames.write(folder, "a.pgn", "A", 1);
    escaque("import", games, "--db", db, "--openings", table);
    assertThat(Duck.query(db, "SELECT eco, opening, variation FROM games"))
        .containsExactly("C23|Mine|Own");
    assertThat(escaque("db", "list", "--db", db).out()).contains("openings from " + table);
    assertThat(escaque("import", games, "--db", db).err()).contains("read with other options");
  }

  @Test
  void namesThatHadoopAndSparkTripOnAreOrdinary() throws IOException {
    Path odd = Files.createDirectory(folder.resolve("_odd [1] {a,b} 100% *"));
    Path games = NumberedGames.write(odd, ".round 1:2.pgn", "A", 30);
    NumberedGames.importWith(new ImportSizes(500, 30_000, 1 << 20), odd.resolve(".db: x"), games);
    var rows = Engine.session().read().format("escaque").load(odd.resolve(".db: x").toString());
    assertThat(rows.where("game > 20 AND white <> 'Player 0'").select("moves").collectAsList())
        .hasSize(9);
  }

  @Test
  void everyConformanceCaseHasItsStatusAndPlies() throws IOException {
    Path expected = TestFiles.conformanceCase("expected.tsv");
    assertThat(escaque("import", expected.getParent(), "--db", db).status()).isZero();
    assertThat(
            Duck.query(
                db,
                """
                SELECT count(*) = (SELECT count(*) FROM '%1$s'), count(*) FILTER (
                  g.status <> e.status OR g.plies <> try_cast(e.plies AS INT))
                FROM games g JOIN '%1$s' e ON parse_filename(source) = e.file AND g.game = e.game
                """
                    .formatted(expected)))
        .containsExactly("true|0");
  }

  private Run importPiped(String text) {
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(text.getBytes(UTF_8)));
    try {
      return escaque("import", "-", "--db", db);
    } finally {
      System.setIn(keyboard);
    }
  }
}
