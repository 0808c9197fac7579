package escaque.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.run.OrderedResults;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.run.ThreadRunner;
import escaque.text.UserError;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Threads and Spark must give the same answers. */
class RunnerTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 12).boxed().toList();
  private static final OrderedResults.Lookahead SHORT = new OrderedResults.Lookahead(2, 1);
  private static final AtomicInteger STARTED = new AtomicInteger();

  static List<Runner> runners() {
    return List.of(new ThreadRunner(3), new SparkRunner());
  }

  @ParameterizedTest
  @MethodSource("runners")
  void shufflesAndMerges(Runner runner) {
    try (Partitioned<Integer> byRemainder = runner.spread(NUMBERS).shuffle(3, n -> n % 3);
        Partitioned<Integer> sums = byRemainder.mapPartitions(RunnerTest::sum).cache()) {
      assertThat(sums.collect()).containsExactly(18, 22, 26);
      assertThat(sums.reduce(Integer::sum)).isEqualTo(66);
    }
  }

  @ParameterizedTest
  @MethodSource("runners")
  void givesResultsInOrderAndAFailureInItsPlace(Runner runner) {
    Runner.StreamingTask<Integer, Integer> twice =
        (number, results) -> {
          if (number == 4) {
            throw new UserError("four");
          }
          results.accept(number);
          results.accept(number);
        };
    List<Integer> read = new ArrayList<>();
    try (OrderedResults<Integer> results = runner.inOrder(NUMBERS.iterator(), twice, SHORT)) {
      assertThatThrownBy(() -> results.forEachRemaining(read::add)).hasMessageContaining("four");
    }
    assertThat(read).containsExactly(0, 0, 1, 1, 2, 2, 3, 3);
  }

  @ParameterizedTest
  @MethodSource("runners")
  void runsOnlyABoundedWayAhead(Runner runner) {
    STARTED.set(0);
    Runner.StreamingTask<Integer, Integer> counted =
        (number, results) -> results.accept(STARTED.incrementAndGet());
    Iterator<Integer> endless = Stream.generate(() -> 0).iterator();
    try (OrderedResults<Integer> results = runner.inOrder(endless, counted, SHORT)) {
      for (int read = 1; read < 10; read++) {
        assertThat(results.next()).isLessThanOrEqualTo(read + 2 * runner.parallelism());
      }
    }
  }

  private static Iterator<Integer> sum(Iterator<Integer> numbers) {
    int sum = 0;
    while (numbers.hasNext()) {
      sum += numbers.next();
    }
    return List.of(sum).iterator();
  }
}
