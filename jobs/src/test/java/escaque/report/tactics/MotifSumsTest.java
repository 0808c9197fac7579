package escaque.report.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotifSumsTest {
  @ParameterizedTest
  @CsvSource({"0, 0, 19", "0, 81, 19", "1, 81, 32", "1, 1200, 20"})
  void eachBitIsCountedHoweverLongTheGame(int from, int to, int bits) {
    int[] sets = new Random(to).ints(to).map(set -> set | 1).toArray();
    int[] expected = new int[bits];
    for (int index = from; index < to; index += 2) {
      for (int bit = 0; bit < bits; bit++) {
        expected[bit] += (sets[index] >>> bit) & 1;
      }
    }
    assertThat(MotifSums.ofEveryOther(sets, from, to, bits)).isEqualTo(expected);
  }
}
