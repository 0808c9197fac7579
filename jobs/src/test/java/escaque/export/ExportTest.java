package escaque.export;

import static escaque.select.Scores.export;
import static escaque.select.Scores.exported;
import static escaque.select.Scores.game;
import static escaque.select.Scores.imported;
import static escaque.select.Scores.succeeds;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.cli.Run;
import escaque.console.CsvCells;
import escaque.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  private static final String ONLINE =
      """
      [White "=cmd()"]
      [Black "O'Hara, \\"Ana\\"; jr"]
      [Result "1-0"]
      [Date "2024.03.15"]
      [WhiteElo "?"]
      [BlackElo "1500"]
      [WhiteRatingDiff "+0"]
      [BlackRatingDiff "-7"]
      [Board "3"]

      1. e4 $1 { [%eval 0.24] [%clk 0:05:00] } 1... e5 2. Nf3 { [%clk 0:04:58.5] }
      1-0

      """;
  private static final String ILLEGAL = "[White \"Bad\"]\n\n1.e4   e5 2.Ke3 *\n\n";
  private static final String ANNOTATED =
      """
      [White "Ñu"]

      { Before } 1. Nf3 { Knight's Best } ( 1. e4 $2 ( 1. d4 ) ) 1... Nf6 *

      """;

  @TempDir static Path home;
  @TempDir Path folder;

  private final Path database = home.resolve("db");

  @BeforeAll
  static void importGames() throws IOException {
    imported(
        home,
        ONLINE + ILLEGAL + "[White \"Ñu\"]\n\n{Before} 1.Cf3 {Knight's Best} (1.e4? (1.d4)) Cf6 *");
  }

  @Test
  void aTagWhoseNameHasSpacesComesBack() throws IOException {
    String game =
        """
        [Black "Luis"]
        [Black Club "Sur"]
        [Time  of day "noon"]
        [White "Ana"]

        1. e4 *

        """;

    assertThat(export(imported(folder, game))).isEqualTo(new Run(0, game, "Exported 1 game.\n"));
  }

  /** Two imports make two batches, and one import makes one. */
  @ParameterizedTest
  @CsvSource({"1. e4 e5, 1", "1. e4 e5, 2", "1. e4 {open *, 1", "1. e4 (1. d4, 2", "1. e4 2., 1"})
  void aGameWithNoTagsIsKeptApartFromAnUnfinishedOne(String moves, int imports) throws IOException {
    String unfinished = "[White \"Ana\"]\n\n" + moves + "\n\n";
    Path first = Files.writeString(folder.resolve("a.pgn"), unfinished);
    Path second = Files.writeString(folder.resolve("b.pgn"), "1. d4 *\n\n1. c4 *\n");
    Path db = folder.resolve("db");
    if (imports == 2) {
      succeeds("import", first, "--db", db);
    }
    succeeds("import", first, second, "--db", db);

    assertThat(export(db, "--include-bad").out())
        .isEqualTo(unfinished + "[Event \"?\"]\n\n1. d4 *\n\n1. c4 *\n\n");
  }

  @Test
  void writesStandardPgnWithAllThatWasRead() {
    assertThat(export(database))
        .isEqualTo(
            new Run(
                0,
                ONLINE + ANNOTATED,
                "Exported 2 games; left out 1 bad game (see --include-bad).\n"));
  }

  @Test
  void writesBadGamesAsTheyWere() {
    assertThat(export(database, "--include-bad").out()).isEqualTo(ONLINE + ILLEGAL + ANNOTATED);
    assertThat(export(database, "--only-bad").out()).isEqualTo(ILLEGAL);
  }

  @Test
  void translatesMovesAndLeavesCommentsAlone() throws IOException {
    assertThat(export(database, "--notation", "es").out())
        .isEqualTo((ONLINE + ANNOTATED).replace(" Nf", " Cf"));
    assertThat(exported(database, "moves", "--notation", "es"))
        .containsExactly("e4 e5 Cf3", "Cf3 Cf6");
  }

  @Test
  void quotesASideLineThatDoesNotReplay() throws IOException {
    Path suspect = imported(folder, "1. Cf3 (1. e4 e5 2. Re3 d5) (1. Dd4 {no}) 1... d5 *");

    assertThat(export(suspect).out())
        .isEqualTo("1. Nf3 ( 1. e4 e5 { Re3 d5 } ) { (1. Dd4 [no]) } 1... d5 *\n\n");
  }

  @Test
  void keepsFormulasAsTextInCsv() throws IOException {
    assertThat(exported(database, "white")).containsExactly("'=cmd()", "Ñu");
    assertThat(exported(database, "black")).containsExactly("O'Hara, \"Ana\"; jr", "");
    assertThat(Stream.of("+1", " @x", "-2+3", "\tx", "-", "a=b").map(CsvCells::text))
        .containsExactly("'+1", "' @x", "'-2+3", "'\tx", "-", "a=b");
  }

  @Test
  void writesAnObjectOnEachLine() throws IOException {
    List<JsonNode> games = new ArrayList<>();
    for (String line :
        export(database, "--format", "jsonl", "--include-bad").out().lines().toList()) {
      games.add(new ObjectMapper().readTree(line));
    }

    assertThat(games)
        .map(game -> game.get("white").asText())
        .containsExactly("=cmd()", "Bad", "Ñu");
    assertThat(Stream.of("date", "clocks", "evals", "glyphs", "white_elo").map(games.get(0)::get))
        .map(JsonNode::toString)
        .containsExactly(
            "\"2024-03-15\"",
            "[300,null,298.5]",
            "[24,null,null]",
            "[{\"ply\":1,\"nag\":1}]",
            "null");
    assertThat(games.get(1).get("original").asText()).isEqualTo(ILLEGAL);
    assertThat(games.get(2).get("movetext").asText()).contains("( 1. d4 )");
  }

  @Test
  void everyFormatSaysWhereASearchMatched() {
    String afterE5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR";
    Function<String, String> found =
        format -> export(database, "--position", afterE5, "--format", format).out();

    assertThat(found.apply("pgn"))
        .isEqualTo(ONLINE.replace("]\n\n", "]\n[MatchPly \"2\"]\n[MatchSide \"white\"]\n\n"));
    assertThat(found.apply("csv")).contains(",match_ply,match_side\r\n").endsWith(",2,white\r\n");
    assertThat(found.apply("jsonl")).endsWith(",\"match_ply\":2,\"match_side\":\"white\"}\n");
    assertThat(found.apply("epd")).startsWith(afterE5 + " w ");
  }

  @Test
  void aNewMatchReplacesThatOfAnEarlierExport() throws IOException {
    String earlier = "White=Ana; MatchPly=1; MatchSide=white; MaterialWon=3; Black=Luis";
    Path again = imported(folder, game(earlier, "1. e4 e5"));

    assertThat(export(again, "--moves", "e5").out())
        .startsWith(
            """
            [White "Ana"]
            [Black "Luis"]
            [MatchPly "2"]
            [MatchSide "black"]

            """);
  }

  @Test
  void writesPositionsAsEpd() {
    List<String> last = export(database, "--format", "epd").out().lines().toList();
    List<String> all = export(database, "--format", "epd", "--all-plies").out().lines().toList();

    assertThat(last).hasSize(2);
    assertThat(last.get(0))
        .startsWith(
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - hmvc 1; fmvn 2; id ")
        .endsWith("games.pgn 1\"; c0 \"=cmd() - O'Hara, 'Ana', jr, 2024.03.15\"; c1 \"1-0\";");
    assertThat(all).hasSize(4 + 3).containsAll(last);
    assertThat(all.get(2)).endsWith(" sm Nf3;");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zst", "gz", "bz2", "xz", "ZIP"})
  void compressesAsTheNameSays(String ending) throws IOException {
    Path file = folder.resolve("out.pgn." + ending);
    succeeds("export", "--db", database, "--out", file);

    List<String> moves = new ArrayList<>();
    TestGames.forEach(file, game -> moves.add(game.san()));
    assertThat(moves).containsExactly("e4 e5 Nf3", "Nf3 Nf6");
    assertThat(Files.readAllBytes(file)[0]).isNotEqualTo((byte) '[');
  }

  @ParameterizedTest
  @CsvSource({"out.zip, pgn, out.pgn", "a.2024.zip, csv, a.2024.csv", "b.PGN.zip, pgn, b.PGN"})
  void aZipsMemberIsNamedForItsFormat(String name, String format, String member)
      throws IOException {
    succeeds("export", "--db", database, "--format", format, "--out", folder.resolve(name));

    try (ZipFile zip = new ZipFile(folder.resolve(name).toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName)).containsExactly(member);
    }
  }

  @Test
  void takesTheFormatFromTheName() {
    succeeds("export", "--db", database, "--out", folder.resolve("out.csv"));

    assertThat(folder.resolve("out.csv")).content().startsWith("source,game,");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void neverWritesIntoTheDatabase() throws IOException {
    Path marker = database.resolve("escaque.json");
    String before = Files.readString(marker);
    Path link = Files.createSymbolicLink(folder.resolve("link"), database.resolve("games"));

    for (Path out :
        List.of(
            marker,
            link.resolve("new.parquet"),
            Files.createSymbolicLink(folder.resolve("a.pgn"), marker))) {
      assertThat(export(database, "--out", out))
          .isEqualTo(
              new Run(
                  2,
                  "",
                  "escaque: cannot write "
                      + out
                      + ": it is inside the database "
                      + database
                      + "\n"));
    }
    assertThat(marker).hasContent(before);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacesAFileOnlyWhenItIsWholeAndKeepsItPrivate() throws IOException {
    Path out = Files.writeString(folder.resolve("out.pgn"), "old");
    Files.setPosixFilePermissions(out, PosixFilePermissions.fromString("rw-------"));

    assertThat(export(database, "--out", out, "--where", "no_column").status()).isEqualTo(2);
    assertThat(out).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out.pgn");

    succeeds("export", "--db", database, "--out", out);
    assertThat(out).hasContent(ONLINE + ANNOTATED);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out)))
        .isEqualTo("rw-------");
  }

  @Test
  void keepsTheOrderOfImportWhenASourceHasGrown() throws IOException {
    Path games = Files.createDirectory(folder.resolve("in"));
    Path grown = folder.resolve("db");
    for (String name : List.of("a", "b", "c")) {
      Files.writeString(games.resolve(name + ".pgn"), game("White=" + name, "e4"));
    }
    succeeds("import", games, "--db", grown);
    Files.writeString(games.resolve("b.pgn"), game("White=b", "e4") + game("White=b2", "d4"));
    succeeds("import", games, "--db", grown);

    assertThat(exported(grown, "white")).containsExactly("a", "c", "b", "b2");
    assertThat(
            exported(grown, "white", "--position", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"))
        .containsExactly("a", "c", "b");
  }
}
