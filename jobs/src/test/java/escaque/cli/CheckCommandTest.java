package escaque.cli;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.testing.TestFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String GOOD =
      "[White \"Ana\"]\n[Black \"Luis\"]\n\n1. e4 e5 2. Cf3 Cc6 1-0\n\n";
  private static final String AMBIGUOUS =
      "[White \"Eva\"]\n[Black \"Gil\"]\n\n1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *\n\n";
  private static final String MENDABLE =
      "[White \"Paz\"]\n\n1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 *\n\n";

  @TempDir Path folder;

  @Test
  void aProblemSaysWhereWhatWhyAndWhatToDo() throws IOException {
    Path file = write("club.pgn", GOOD + AMBIGUOUS);
    Run run = escaque("check", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replace(file.toString(), "club.pgn"))
        .isEqualTo(
            """
            club.pgn:9:24: error[ambiguous-move]: `Nd2` fits the knights on b1 and f3
              9 | 1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *
                |                        ^^^
              game 2, Eva - Gil, at move 3.
              help: write `Nbd2` or `Nfd2`
              help: the rest replays with `3. Nbd2` for `Nd2` (line 9)
              help: the rest replays with `3. Nfd2` for `Nd2` (line 9)

                    1  ambiguous-move
            8 half-moves replayed; 0 mates
            2 games: 1 valid, 0 suspect, 1 illegal, 0 corrupt, 0 unsupported
            """);
  }

  @Test
  void severalMistakesGetAChainWithTheLineOfEachChange() throws IOException {
    String score =
        "1. e4 e5 2. Nf4 Nc6 3. Bc4 Nd4\n4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe3+\n7. Be2 Nf3# 0-1\n";
    Path file = write("a.pgn", GOOD + score);

    assertThat(escaque("check", file).out())
        .contains(
            "help: the rest replays with `2. Nf3` for `Nf4` (line 6), then `6... Qxe4+` for `Qxe3+` (line 7)\n");
    assertThat(escaque("check", file, "--format", "jsonl").out())
        .contains(
            """
            "suggestions":[],"chains":[{"changes":[{"ply":3,"move":"Nf3","line":6},{"ply":12,"move":"Qxe4+","line":7}]}""");
    assertThat(escaque("check", write("b.pgn", "1. e4 e5 2. Ra8 Ra1 3. Kh8 Kh1 *")).out())
        .contains("help: no small changes were found");
  }

  @Test
  void speaksSpanishAndDrawsTheBoardOnRequest() throws IOException {
    assertThat(escaque("check", write("a.pgn", AMBIGUOUS), "--lang", "es", "--board").out())
        .contains("`Nd2` vale para los caballos de b1 y f3", "3  . . . . . N . .", "ilegales 1");
  }

  @Test
  void jsonLinesHaveThePublicShape() throws IOException {
    Path file = write("club.pgn", GOOD + AMBIGUOUS);
    Run run = escaque("check", file, "--format", "jsonl");
    assertThat(new ObjectMapper().readTree(run.out().replace(file.toString(), "club.pgn")))
        .isEqualTo(
            new ObjectMapper()
                .readTree(
                    """
                    {"file":"club.pgn","game":2,"line":6,"status":"illegal","plies":4,
                     "fen":"rnbqkb1r/ppp1pppp/5n2/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 2 3",
                     "white":"Eva","black":"Gil",
                     "problems":[{"code":"ambiguous-move","line":9,"column":24,"ply":5,
                       "message":"`Nd2` fits the knights on b1 and f3","help":"write `Nbd2` or `Nfd2`",
                       "suggestions":[{"ply":5,"move":"Nbd2", "line": 9},{"ply":5,"move":"Nfd2", "line": 9}]}]}
                    """));
    assertThat(run.out().lines()).hasSize(1);
    assertThat(run.err()).contains("2 games");
    assertThat(escaque("check", file, "--format", "jsonl", "--all").out().lines()).hasSize(2);
  }

  @Test
  void numbersRunOnAcrossSplitsAndThreads() throws IOException {
    int goodGames = 200_000;
    Path file = write("large.pgn", (GOOD.repeat(goodGames) + AMBIGUOUS).repeat(3));
    assertThat(Files.size(file)).isGreaterThan(30_000_000);
    List<String> lines = escaque("check", file, "--format", "jsonl").out().lines().toList();
    assertThat(lines).hasSize(3);
    for (int round = 1; round <= 3; round++) {
      JsonNode game = new ObjectMapper().readTree(lines.get(round - 1));
      assertThat(game.get("game").asInt()).isEqualTo(round * (goodGames + 1));
      assertThat(game.at("/problems/0/line").asInt()).isEqualTo(round * (goodGames + 1) * 5 - 1);
    }
  }

  @Test
  void soundGamesAreWrittenAsStandardPgnAndTheOthersByteForByte() throws IOException {
    String odd = "[White \"Peña\"]\r\n\r\n1. e4  e5 2. Ke3 *\r\n\r\n";
    Path input =
        Files.writeString(folder.resolve("in.pgn"), GOOD + odd + MENDABLE + AMBIGUOUS, ISO_8859_1);
    Path clean = folder.resolve("clean.pgn");
    Path rejects = folder.resolve("rejects.pgn");
    escaque("check", input, "--clean", clean, "--rejects", rejects);
    assertThat(Files.readString(rejects, ISO_8859_1)).isEqualTo(odd + MENDABLE + AMBIGUOUS);
    assertThat(clean)
        .hasContent(
            """
            [Event "?"]
            [Site "?"]
            [Date "????.??.??"]
            [Round "?"]
            [White "Ana"]
            [Black "Luis"]
            [Result "1-0"]

            1. e4 e5 2. Nf3 Nc6 1-0

            """);

    Run run = escaque("check", input, "--clean", clean, "--rejects", rejects, "--repair");
    assertThat(run.out()).contains("repaired: `3. Nbd2` for `Nd2`");
    assertThat(Files.readString(clean))
        .contains("3. Nbd2 { Repaired by Escaque: 3. Nbd2 for Nd2 }");
    assertThat(Files.readString(rejects, ISO_8859_1)).isEqualTo(odd + AMBIGUOUS);
    assertThat(escaque("check", clean).out()).contains("2 games: 2 valid");
  }

  @Test
  void noOutputMayOverwriteAnInput() throws IOException {
    Path input = write("in.pgn", GOOD);
    Path link = Files.createSymbolicLink(folder.resolve("link"), input);
    Path other = folder.resolve("other.pgn");
    assertOneSentence(escaque("check", input, "--clean", link), "is one of the inputs");
    assertOneSentence(escaque("check", folder, "--rejects", input), "is one of the inputs");
    assertOneSentence(
        escaque("check", input, "--clean", other, "--rejects", other), "the same file");
    assertThat(Files.readString(input)).isEqualTo(GOOD);
    assertThat(other).doesNotExist();
  }

  @Test
  void whatStopsTheWorkIsOneSentence() throws IOException {
    byte[] noise = new byte[3_000_000];
    new Random(5).nextBytes(noise);
    Path good = write("good.pgn", GOOD);
    assertOneSentence(escaque("check", folder.resolve("none.pgn")), "no such file or folder");
    assertOneSentence(escaque("check", write("empty.pgn", "")), "found no chess games");
    assertOneSentence(
        escaque("check", write("notes.txt", "Buy milk.\n1. First, call Ana.\n")),
        "found no chess games");
    assertOneSentence(
        escaque("check", Files.write(folder.resolve("photo"), noise)), "found no chess games");
    assertOneSentence(escaque("check", good, "--formt", "jsonl"), "did you mean `--format`?");
    assertOneSentence(escaque("check", good, "--notation", "xx"), "is not one of en es");
    assertOneSentence(escaque("check", good, "--repair"), "--clean");
    assertOneSentence(escaque("check", good, "--clean", good.resolve("a.pgn")), "cannot write");
  }

  @Test
  void aCutArchiveIsAFaultThoughEveryGameInItIsWhole() throws IOException {
    Path file = folder.resolve("cut.pgn.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(GOOD.getBytes(UTF_8));
    }
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 4));
    Run run = escaque("check", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("error[cut-off-archive]", "1 game: 1 valid");
  }

  @Test
  void suspectAndUnsupportedGamesAreNoFault() throws IOException {
    assertThat(escaque("check", write("a.pgn", "1. e4+ *\n[Variant \"Atomic\"]\n*")).status())
        .isZero();
  }

  @Test
  void readsStandardInput() {
    InputStream before = System.in;
    System.setIn(new ByteArrayInputStream(GOOD.getBytes(UTF_8)));
    try {
      assertThat(escaque("check", "-").out()).contains("1 game: 1 valid");
    } finally {
      System.setIn(before);
    }
  }

  @Test
  void aLongPipeGivesTheVerdictsOfAFileInTheSameOrder() throws IOException {
    String text = (GOOD.repeat(2000) + AMBIGUOUS).repeat(40);
    Path file = write("long.pgn", text);
    InputStream before = System.in;
    System.setIn(new ByteArrayInputStream(text.getBytes(UTF_8)));
    try {
      assertThat(escaque("check", "-").out())
          .contains("80,040 games: 80,000 valid")
          .isEqualTo(escaque("check", file).out().replace(file.toString(), "-"));
    } finally {
      System.setIn(before);
    }
  }

  @Test
  void aFileCannotDriveTheTerminal() throws IOException {
    Run run = escaque("check", write("a.pgn", "[White \"\033[2J\u009b\"]\n1. e5 {\033]0;x\007} *"));
    assertThat(run.out()).contains("[2J").doesNotContain("\033", "\007", "\u009b");
  }

  @Test
  void theSampleCollectionsAreAsTheReadmeSays() {
    assertThat(
            escaque(
                    "check",
                    TestFiles.project("data/classics.pgn"),
                    TestFiles.project("data/primer.pgn"))
                .out())
        .contains("23 games: 23 valid");
    assertThat(escaque("check", TestFiles.project("data/damaged.pgn")).out())
        .contains("9 games: 2 valid, 1 suspect, 4 illegal, 2 corrupt");
  }

  @Test
  void theReadmeShowsWhatIsReallyPrinted() throws IOException {
    String readme = Files.readString(TestFiles.project("README.md"));
    String shown = readme.split("```text\n", -1)[1].split("```", -1)[0];
    assertThat(escaque("check", TestFiles.project("data/damaged.pgn")).out()).contains(shown);
  }

  @Test
  void eachMendIsReadInItsOwnLanguage() throws IOException {
    String spanish = MENDABLE.replace('N', 'C');
    Path clean = folder.resolve("clean.pgn");
    Path input = write("in.pgn", spanish + MENDABLE + spanish);
    Run run = escaque("check", input, "--clean", clean, "--repair");
    assertThat(run.err()).contains("wrote 3 games", "(3 repaired)");
    assertThat(Files.readString(clean))
        .containsSubsequence("3. Cbd2 for Cd2", "3. Nbd2 for Nd2", "3. Cbd2 for Cd2");
  }

  @Test
  void aSetUpMateWithNoMovesIsCountedAsReportsCountIt() throws IOException {
    Path input = write("in.pgn", "[FEN \"R5k1/5ppp/8/8/8/8/8/6K1 b\"]\n\n1-0\n");
    assertThat(escaque("check", input).out()).contains("0 half-moves replayed; 1 mate\n");
  }

  private static void assertOneSentence(Run run, String part) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().startsWith("escaque: ").contains(part);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
