package escaque.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.Tag;
import escaque.testing.TestFiles;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.move.Move;
import io.github.wolfraam.chessgame.notation.NotationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesCommandTest {
  static final Path MATES = TestFiles.project("jobs/src/test/resources/puzzles/mates.pgn");
  private static final Path PRIMER = TestFiles.project("data/primer.pgn");

  @TempDir Path folder;

  private record Written(String fen, String moves) {}

  @Test
  void findsEachMateWithOneFirstMoveOnceAndCountsTheMisses() throws IOException {
    Run run = puzzles(MATES);
    assertThat(written())
        .map(Written::moves)
        .containsExactlyInAnyOrder("Qxf7#", "Ra1#", "f8=N#", "Ra6 bxa6 b7#");
    assertThat(run.out())
        .contains("Mate in 1: 3. Players missed 2 of 4, in 6 games.")
        .contains("Mate in 2: 1. Players missed 1 of 1, in 6 games.")
        .contains("Of the 30 puzzles wanted, these games have 4");
    assertThat(Files.readString(folder.resolve("out/puzzles.pgn")).replace('\n', ' '))
        .contains("Missed: the game went 30...h6.", "Rxa7#");
    assertThat(Run.escaque("check", folder.resolve("out/puzzles.pgn")).out()).contains("4 valid");
  }

  @Test
  void thePrimerGivesPhilidorsMateWithEnglishLettersInThePgn() throws IOException {
    puzzles(PRIMER, "--mate", "smothered", "--in", "2,3", "--lang", "es");
    assertThat(written())
        .map(Written::moves)
        .containsExactly("Qg8+ Rxg8 Nf7#", "Nh6+ Kh8 Qg8+ Rxg8 Nf7#");
    assertThat(Files.readString(folder.resolve("out/index.html")))
        .contains("1.Ch6+ Rh8 2.Dg8+ Txg8 3.Cf7#");
  }

  @Test
  void aPatternIsThatOfTheSolutionAndNotOfTheGame() throws IOException {
    puzzles(MATES, "--mate", "pasillo");
    assertThat(written())
        .containsExactly(new Written("r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1", "Ra1#"));
  }

  @Test
  void aPlayerIsChargedWithNoMateOfAnOpponent() {
    assertThat(puzzles(MATES, "--player", "Ana").out())
        .contains("Mate in 1: 2. Players missed 2 of 2, in 3 games.");
  }

  @Test
  void noMatchGivesAnEmptyWorksheetThatSaysWhy() throws IOException {
    assertThat(puzzles(MATES, "--player", "Nobody").out()).contains("0 puzzles", "No game");
    assertThat(written()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"--in,4", "--in,two", "--count,0", "--count,5001", "--mate,nonesuch"})
  void aBadValueIsRefusedInOneLine(String option, String value) {
    Run run = Run.escaque("puzzles", MATES, option, value, "--out", folder.resolve("out"));
    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains(option, value).hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void neitherAReportNorAnInputIsReplaced() {
    Path report = folder.resolve("report");
    assertThat(Run.escaque("report", MATES, "--out", report).status()).isZero();
    assertThat(Run.escaque("puzzles", MATES, "--out", report).err())
        .contains("index.html was not written by a worksheet");
    puzzles(MATES);
    Path out = folder.resolve("out");
    assertThat(Run.escaque("puzzles", out.resolve("puzzles.pgn"), "--out", out).err())
        .contains("is an input");
  }

  @Test
  void aSampleGrowsUntilItHasARareMateAndSparkChoosesTheSame() throws IOException {
    StringBuilder games = new StringBuilder(Files.readString(MATES));
    for (int game = 0; game < 3000; game++) {
      games.append("\n[White \"Player%d\"]\n[Round \"%d\"]\n\n1. e4 e5 *\n".formatted(game, game));
    }
    Path many = Files.writeString(folder.resolve("many.pgn"), games);
    assertThat(puzzles(many, "--count", "1").out())
        .containsPattern("in \\d+ of 3,006 games")
        .contains("--whole");
    assertThat(puzzles(many, "--count", "1", "--whole").out()).doesNotContain("of 3,006");
    assertThat(puzzles(many, "--count", "4").out()).contains("4 puzzles");
    String page = Files.readString(folder.resolve("out/index.html"));
    puzzles(many, "--count", "4", "--master", "local[2]");
    assertThat(folder.resolve("out/index.html")).hasContent(page);
  }

  @ParameterizedTest
  @org.junit.jupiter.api.Tag("slow")
  @ValueSource(
      strings = {"lichess/lichess_db_100k.pgn", "annotated/chessbase/scarborough_2001.pgn.zst"})
  void anotherLibraryConfirmsThePuzzlesOfRealGames(String file) throws IOException {
    puzzles(TestFiles.shared("corpus/" + file), "--count", "18");
    assertThat(written()).hasSize(18).map(Written::fen).doesNotHaveDuplicates();
    for (Written puzzle : written()) {
      String[] line = puzzle.moves().split(" ", -1);
      int length = (line.length + 1) / 2;
      ChessGame game = new ChessGame(puzzle.fen());
      assertThat(
              game.getLegalMoves().stream()
                  .filter(move -> forces(game, move, length))
                  .map(move -> game.getNotation(NotationType.SAN, move)))
          .as(puzzle.fen())
          .containsExactly(line[0]);
      assertThat(length > 1 && canMate(game, length - 1)).as(puzzle.fen()).isFalse();
    }
  }

  private static boolean canMate(ChessGame game, int moves) {
    return game.getLegalMoves().stream().anyMatch(move -> forces(game, move, moves));
  }

  private static boolean forces(ChessGame game, Move move, int moves) {
    ChessGame attacked = after(game, move);
    if (moves == 1) {
      return attacked.isKingAttacked() && attacked.getLegalMoves().isEmpty();
    }
    Set<Move> defences = attacked.getLegalMoves();
    return defences.isEmpty()
        ? attacked.isKingAttacked()
        : defences.stream().allMatch(defence -> canMate(after(attacked, defence), moves - 1));
  }

  private static ChessGame after(ChessGame game, Move move) {
    ChessGame after = game.clone();
    after.playMove(move);
    return after;
  }

  private Run puzzles(Object... arguments) {
    Run run =
        Run.escaque(
            Stream.concat(
                    Stream.of("puzzles", "--out", folder.resolve("out")), Stream.of(arguments))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private List<Written> written() throws IOException {
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    reader.open(Files.readAllBytes(folder.resolve("out/puzzles.pgn")));
    List<Written> puzzles = new ArrayList<>();
    while (reader.next()) {
      puzzles.add(new Written(reader.game().tags().value(Tag.FEN), reader.game().san()));
    }
    return puzzles;
  }
}
