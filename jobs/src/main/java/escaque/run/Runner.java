package escaque.run;

import escaque.console.Progress;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Runs a job's tasks. Items, results and lambdas must be serialisable, since Spark may run them.
 */
public interface Runner {
  /** A task with one result. It reports its progress as it goes. */
  interface Task<T, R> extends Serializable {
    R run(T item, LongConsumer progress) throws IOException;
  }

  /** A task that hands out its results one by one. */
  interface StreamingTask<T, R> extends Serializable {
    void run(T item, Consumer<R> results) throws IOException;
  }

  /** A value that tasks carry by reference. */
  interface Shared<V> extends Supplier<V>, Serializable {}

  /** Lets tasks move the driver's progress bar. */
  interface Meter extends LongConsumer, Serializable, AutoCloseable {
    @Override
    void close();
  }

  /** How many tasks run at once. */
  int parallelism();

  /** Sends a large value to each machine once, instead of with each task. */
  <V> Shared<V> share(V value);

  Meter meter(Progress progress);

  /** A partition for each item. */
  <T> Partitioned<T> spread(List<T> items);

  /** Starts a task for each item, and gives the results in the order of the items. */
  <T, R> OrderedResults<R> inOrder(
      Iterator<? extends T> items, StreamingTask<T, R> task, OrderedResults.Lookahead lookahead);

  /** Runs a task for each item. The results are in order, and should be small. */
  default <T, R> List<R> map(List<T> items, Task<T, R> task, Progress progress) {
    if (items.isEmpty()) {
      return List.of();
    }
    try (Meter meter = meter(progress)) {
      return spread(items).map(item -> task.run(item, meter)).collect();
    }
  }

  /** Like {@link #map}, for items of which many may be too small to be worth a task each. */
  default <T, R> List<R> mapPacked(
      List<T> items, ToLongFunction<T> bytes, Task<T, R> task, Progress progress) {
    List<List<R>> results =
        map(
            Planner.tasks(items, bytes, parallelism()),
            (some, meter) -> {
              List<R> own = new ArrayList<>();
              for (T item : some) {
                own.add(task.run(item, meter));
              }
              return own;
            },
            progress);
    return results.stream().flatMap(List::stream).toList();
  }
}
