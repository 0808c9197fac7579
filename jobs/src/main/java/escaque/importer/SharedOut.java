package escaque.importer;

import escaque.console.Progress;
import escaque.spark.Engine;
import escaque.spark.OrderedJob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Does the same work on any number of items in one Spark job of a few tasks. */
final class SharedOut {
  private static final int TASKS_PER_CORE = 4;

  private SharedOut() {}

  static <T, R> List<R> map(List<T> items, OrderedJob.Work<T, R> work, Progress progress) {
    List<R> results = new ArrayList<>();
    if (items.isEmpty()) {
      return results;
    }
    int tasks = Math.min(items.size(), TASKS_PER_CORE * Engine.parallelism());
    List<List<T>> shares = new ArrayList<>();
    for (long task = 0; task < tasks; task++) {
      int from = (int) (items.size() * task / tasks);
      shares.add(List.copyOf(items.subList(from, (int) (items.size() * (task + 1) / tasks))));
    }
    try (progress;
        OrderedJob<List<R>> job =
            new OrderedJob<>(shares, (share, told) -> each(share, work, told), progress::advance)) {
      shares.forEach(share -> results.addAll(job.next()));
    }
    return results;
  }

  private static <T, R> List<R> each(List<T> items, OrderedJob.Work<T, R> work, LongConsumer told)
      throws IOException {
    List<R> results = new ArrayList<>();
    for (T item : items) {
      results.add(work.apply(item, told));
    }
    return results;
  }
}
