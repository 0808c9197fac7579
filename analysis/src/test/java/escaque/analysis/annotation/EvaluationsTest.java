package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.GameReader;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationsTest {
  private static final List<String> MOVES = List.of("d4", "d5", "c4", "e6", "Nc3", "Nf6");
  private static final Annotations NOTES = new Annotations();

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      one engine's analysis  | ?        | *   | 25,18 31,20 -12,19 -9,21       | 25 31 -12 -9       | analysis
      blunder after blunder  | ?        | *   | 90,9 95,9 -300,9 310,9 305,9   | 90 95 -300 310 305 | analysis
      whole pawns            | ?        | *   | 0.8,18 1,18 20,18              | 80 100 2000        | analysis
      the mover's side       | ?        | *   | 34,18 -28,25 36,19 -30,24      | 34 28 36 30        | players
      in pawns too           | ?        | *   | 1.2,18 -1.3,25 #3,19 #-2,24    | 120 130 999997 999998 | players
      never without a depth  | ChessGUI | *   | 1.2 -1.3 1.4 -1.5              | 120 -130 140 -150  | analysis
      two optimists          | ChessGUI | *   | 20,18 15,25 22,19 10,24        | 20 -15 22 -10      | players
      Black speaks for White | ChessGUI | 1-0 | 900,9 950,9 990,9 999,9        | 900 950 990 999    | players
      """)
  void theWholeGameTellsTheUnitAndTheSide(
      String why, String site, String result, String written, String evals, String source) {
    StringBuilder pgn = new StringBuilder("[Site \"" + site + "\"]\n\n");
    String[] commands = written.split(" ", -1);
    for (int index = 0; index < commands.length; index++) {
      pgn.append(MOVES.get(index) + " {[%eval " + commands[index] + "]} ");
    }
    NOTES.read(GameReader.readFirst(pgn + result));
    assertThat(IntStream.range(0, commands.length).mapToObj(index -> "" + NOTES.eval(index)))
        .as(why)
        .containsExactly(evals.split(" ", -1));
    assertThat(NOTES.evalSource().id()).isEqualTo(source);
    assertThat(NOTES.reproducesMovetext())
        .as("only Lichess's spelling is written back from the numbers")
        .isEqualTo(!written.contains(","));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Cute Chess             | d4 {2.10/9 1s} d5 {-2.20/9 1s} c4 {2.30/9 1s} e6 {-2.40/9 1s} | 210 220 230 240
      the same in ChessBase  | d4 {2.10/9 1} d5 {2.20/9 1} c4 {2.30/9 1} e6 {2.40/9 1}       | 210 220 230 240
      two optimists          | d4 {0.20/9 1s} d5 {0.30/9 1s} c4 {0.20/9 1s} e6 {0.30/9 1s}   | 20 -30 20 -30
      a profile              | {[%evp 0,4,15,32, -29997,32767,-30000]} d4 d5 c4 e6           | 32 -999998 - -
      a move's own is better | {[%evp 1,3,10,20,30]} d4 d5 {[%eval 5,20]} c4 e6              | 10 5 30 -
      of a longer game       | {[%evp 0,5,1,2,3,4,5,6]} d4 d5 c4 e6                          | - - - -
      """)
  void otherCommentsGive(String why, String movetext, String evals) {
    NOTES.read(GameReader.readFirst("[Event \"?\"]\n\n" + movetext + " *"));
    assertThat(
            IntStream.range(0, 4).map(NOTES::eval).mapToObj(eval -> eval == NONE ? "-" : "" + eval))
        .as(why)
        .containsExactly(evals.split(" ", -1));
  }

  @Test
  void strongEnginesSeldomBlunderAndWriteNoComments() {
    int[] movesBlundersAndComments = new int[3];
    TestGames.forEach(
        TestFiles.shared("corpus/suites/chesslib/redqueen.pgn.zst"),
        game -> {
          int[] evals = IntStream.range(0, game.plies()).map(NOTES.read(game)::eval).toArray();
          for (int index = 0; index < evals.length; index++) {
            Judgement mark =
                Judgement.of(evals, evals.length, index, index & 1, NOTES.evalSource());
            movesBlundersAndComments[0]++;
            movesBlundersAndComments[1] += mark == Judgement.BLUNDER ? 1 : 0;
          }
          movesBlundersAndComments[2] = Math.max(movesBlundersAndComments[2], NOTES.comments());
        });
    assertThat(1000.0 * movesBlundersAndComments[1] / movesBlundersAndComments[0])
        .isBetween(1.0, 5.0);
    assertThat(movesBlundersAndComments[2]).as("most comments in a game").isLessThan(3);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a tenth of the time spent | Chess.com | 1/86400 | 0:00:03.3 | 86367000 | 33000
      the time left             | Chess.com | 1/86400 | 23:59:27  | 86367000 |
      a live game               | Chess.com | 60      | 0:00:03.3 | 3300     |
      another site              | Madrid    | 1/86400 | 0:00:03.3 | 3300     |
      """)
  void theClockOfADailyGameMayBe(
      String why, String site, String control, String written, int clock, Integer spent) {
    String tags = "[Site \"" + site + "\"]\n[TimeControl \"" + control + "\"]\n\n";
    NOTES.read(GameReader.readFirst(tags + "1. e4 {[%clk " + written + "]} *"));
    assertThat(NOTES.clock(0)).as(why).isEqualTo(clock);
    assertThat(NOTES.moveTime(0)).isEqualTo(spent == null ? NONE : spent);
    assertThat(NOTES.reproducesMovetext()).isEqualTo(spent == null);
  }
}
