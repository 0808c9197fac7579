package escaque.report.counter;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A counter for each small number that has occurred. It is quicker than a {@link CounterMap}. */
public final class CounterArray<C extends Counter> implements Counter {
  private static final long serialVersionUID = 1L;

  private @Nullable Counter[] counters = new Counter[0];

  /** A number's counter, which is made if the number is new. */
  @SuppressWarnings("unchecked") // Only the suppliers and merge put counters in.
  public C of(int number, Supplier<C> empty) {
    Counter counter = number < counters.length ? counters[number] : null;
    return (C) (counter != null ? counter : put(number, empty.get()));
  }

  @Override
  public void merge(Counter other) {
    @Nullable Counter[] theirs = ((CounterArray<?>) other).counters;
    for (int number = 0; number < theirs.length; number++) {
      Counter ours = number < counters.length ? counters[number] : null;
      Counter more = theirs[number];
      if (more != null && ours != null) {
        ours.merge(more);
      } else if (more != null) {
        put(number, more);
      }
    }
  }

  private Counter put(int number, Counter counter) {
    if (number >= counters.length) {
      counters = Arrays.copyOf(counters, 2 * number + 1);
    }
    counters[number] = counter;
    return counter;
  }
}
