package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.TimeControl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeSpentTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      the increment was spent too | 300+3   | 300  | 298  | 5
      no increment                | 300     | 300  | 298  | 2
      a control in minutes        | 90+30   | 5430 | 5400 | 60
      a berserk player has none   | 300+3   | 150  | 148  | 2
      time was added              | 300+3   | 300  | 315  |
      the period ended            | 2/300   | 290  | 280  |
      each move has its own time  | 1/86400 | 8000 | 7000 |
      the increment is unknown    | ?       | 300  | 298  |
      """)
  void theTimeSpentIs(String why, String control, int before, int after, Integer seconds) {
    int[] clocks = {1000 * before, NONE, 1000 * after};
    assertThat(TimeSpent.of(clocks, 2, TimeControl.parse(control)))
        .as(why)
        .isEqualTo(seconds == null ? NONE : 1000 * seconds);
    assertThat(TimeSpent.of(clocks, 0, TimeControl.parse(control))).isEqualTo(NONE);
  }
}
