package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.rules.Color;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgementTest {
  @ParameterizedTest(name = "{0} to {1}")
  @CsvSource(
      textBlock =
          """
      0, -54,
      0, -55, INACCURACY
      0, -110, INACCURACY
      0, -111, MISTAKE
      0, -168, MISTAKE
      0, -169, BLUNDER
      0, 500,
      1500, 900,
      5000, 790, INACCURACY
      999997, 999992,
      999997, 1000, INACCURACY
      999997, 999, MISTAKE
      999997, 701, MISTAKE
      999997, 700, BLUNDER
      999997, -999997, BLUNDER
      -1000, -999998, INACCURACY
      -999, -999998, MISTAKE
      -700, -999998, BLUNDER
      -999990, -999998,
      -999998, -300,
      300, 999998,
      """)
  void aDropInWinningChancesEarns(int before, int after, Judgement expected) {
    assertThat(Judgement.of(new int[] {before, after}, 2, 1, Color.WHITE, EvalSource.ANALYSIS))
        .isEqualTo(expected);
    assertThat(Judgement.of(new int[] {-before, -after}, 2, 1, Color.BLACK, EvalSource.ANALYSIS))
        .isEqualTo(expected);
  }

  @Test
  void aMoveWithoutBothEvaluationsIsNotJudged() {
    int[] evals = {-500, NONE, -900};
    assertThat(IntStream.range(0, 3))
        .noneMatch(index -> Judgement.canJudge(evals, 3, index, EvalSource.ANALYSIS));
    assertThat(Judgement.of(evals, 3, 2, Color.WHITE, EvalSource.ANALYSIS)).isNull();
  }

  @Test
  void enginesThatOnlyDisagreeMakeNoMistakes() {
    int[] evals = {0, 300, 0, 300, -400, -400};
    assertThat(
            IntStream.range(0, 6)
                .mapToObj(index -> Judgement.of(evals, 6, index, index & 1, EvalSource.PLAYERS)))
        .containsExactly(null, null, Judgement.BLUNDER, null, null, null);
  }

  /**
   * The dumps choose the moves to mark by Lichess's present rules, but grade them by older ones.
   */
  @Test
  void theMarkedMovesAreThoseThatLichessMarksInARecentDump() {
    List<Marks> moves = markedByEither("corpus/lichess/lichess_db_1000k.pgn.zst");
    assertThat(moves).hasSize(505);
    assertThat(moves).filteredOn(move -> move.written != 0 && move.derived != 0).hasSize(503);
  }

  @Test
  void theGradesAreThoseOfAGameSavedFromLichess() {
    assertThat(markedByEither("corpus/suites/chess-library/comment_before_moves.pgn"))
        .hasSize(9)
        .allMatch(move -> move.written == move.derived);
  }

  /** The glyph that a move has, and that which it earns; 0 for none. */
  private record Marks(int written, int derived) {}

  private static List<Marks> markedByEither(String file) {
    Annotations notes = new Annotations();
    List<Marks> moves = new ArrayList<>();
    TestGames.forEach(
        TestFiles.shared(file),
        game -> {
          int[] evals = IntStream.range(0, game.plies()).map(notes.read(game)::eval).toArray();
          int[] written = new int[evals.length];
          for (int number = 0; number < notes.nagCount(); number++) {
            written[notes.nagPly(number) - 1] = notes.nag(number);
          }
          for (int index = 0; index < evals.length; index++) {
            Judgement mark =
                Judgement.of(evals, evals.length, index, index & 1, notes.evalSource());
            if (mark != null || written[index] != 0) {
              moves.add(new Marks(written[index], mark == null ? 0 : mark.nag()));
            }
          }
        });
    return moves;
  }
}
