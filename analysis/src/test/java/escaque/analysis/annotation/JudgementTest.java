package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.TimeControl;
import escaque.rules.Color;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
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
      999997, 999992,
      999997, 0, BLUNDER
      -1200, -999998,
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

  @Test
  void lichessMarksNearlyEveryBlunderToo() {
    Annotations notes = new Annotations();
    int[] blundersAndMarked = new int[2];
    TestGames.forEach(
        TestFiles.shared("corpus/lichess/dump-2020-01-eval.pgn.zst"),
        game -> {
          int[] evals = IntStream.range(0, game.plies()).map(notes.read(game)::eval).toArray();
          List<Integer> marked =
              IntStream.range(0, notes.nagCount()).mapToObj(notes::nagPly).toList();
          for (int index = 0; index < evals.length; index++) {
            if (Judgement.of(evals, evals.length, index, index & 1, notes.evalSource())
                == Judgement.BLUNDER) {
              blundersAndMarked[0]++;
              blundersAndMarked[1] += marked.contains(index + 1) ? 1 : 0;
            }
          }
        });
    assertThat(blundersAndMarked[0]).isGreaterThan(1000);
    assertThat((double) blundersAndMarked[1] / blundersAndMarked[0]).isGreaterThan(0.95);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      the increment was spent too | 300+3  | 300 | 298 | 5
      no increment                | 300    | 300 | 298 | 2
      a berserk player has none   | 300+3  | 150 | 148 | 2
      time was added              | 300+3  | 300 | 315 |
      the period ended            | 2/300  | 290 | 280 |
      the increment is unknown    | ?      | 300 | 298 |
      """)
  void theTimeSpentIs(String why, String control, int before, int after, Integer seconds) {
    int[] clocks = {1000 * before, NONE, 1000 * after};
    assertThat(TimeSpent.of(clocks, 2, TimeControl.parse(control)))
        .as(why)
        .isEqualTo(seconds == null ? NONE : 1000 * seconds);
    assertThat(TimeSpent.of(clocks, 0, TimeControl.parse(control))).isEqualTo(NONE);
  }
}
