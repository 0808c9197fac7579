package escaque.run;

import escaque.console.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Runs tasks on this process's threads. What a job caches or shuffles stays in memory. */
public record ThreadRunner(int parallelism) implements Runner {
  /** Results that are all wanted need not wait for the reader. */
  private static final OrderedResults.Lookahead FAR = new OrderedResults.Lookahead(1 << 16, 1);

  @Override
  public <V> Shared<V> share(V value) {
    return () -> value;
  }

  @Override
  public Meter meter(Progress progress) {
    return new DirectMeter(progress);
  }

  @Override
  public <T> Partitioned<T> spread(List<T> items) {
    return stored(items.stream().map(List::of).toList());
  }

  @Override
  public <T, R> OrderedResults<R> inOrder(
      Iterator<? extends T> items, StreamingTask<T, R> task, OrderedResults.Lookahead lookahead) {
    return new OrderedResults<>(items, task, parallelism, lookahead);
  }

  private <T> Partitioned<T> stored(List<List<T>> partitions) {
    return new Partitions<>(
        this, partitions.stream().<Partition<T>>map(items -> items::iterator).toList());
  }

  private record DirectMeter(Progress progress) implements Meter {
    @Override
    public void accept(long amount) {
      progress.advance(amount);
    }

    @Override
    public void close() {}
  }

  private interface Partition<T> {
    Iterator<T> compute() throws IOException;
  }

  private record Partitions<T>(ThreadRunner runner, List<Partition<T>> partitions)
      implements Partitioned<T> {
    @Override
    public <R> Partitioned<R> mapPartitions(Step<Iterator<T>, Iterator<R>> step) {
      return new Partitions<>(
          runner,
          partitions.stream().<Partition<R>>map(own -> () -> step.apply(own.compute())).toList());
    }

    @Override
    public Partitioned<T> shuffle(int count, Step<T, Integer> route) {
      List<List<T>> routed = new ArrayList<>();
      while (routed.size() < count) {
        routed.add(new ArrayList<>());
      }
      for (var entry : map(item -> Map.entry(route.apply(item), item)).collect()) {
        routed.get(entry.getKey()).add(entry.getValue());
      }
      return runner.stored(routed);
    }

    @Override
    public Partitioned<T> shuffleSorted(int count, Step<T, Integer> route, Order<T> order) {
      return shuffle(count, route)
          .mapPartitions(
              items -> {
                List<T> sorted = new ArrayList<>();
                items.forEachRemaining(sorted::add);
                sorted.sort(order);
                return sorted.iterator();
              });
    }

    @Override
    public Partitioned<T> cache() {
      return runner.stored(compute());
    }

    @Override
    public T reduce(Merge<T> merge) {
      Step<Iterator<T>, Iterator<T>> merging =
          items -> {
            if (!items.hasNext()) {
              return items;
            }
            T merged = items.next();
            while (items.hasNext()) {
              merged = merge.apply(merged, items.next());
            }
            return List.of(merged).iterator();
          };
      return runner
          .stored(List.of(mapPartitions(merging).collect()))
          .mapPartitions(merging)
          .collect()
          .get(0);
    }

    @Override
    public List<T> collect() {
      return compute().stream().flatMap(List::stream).toList();
    }

    @Override
    public void close() {}

    private List<List<T>> compute() {
      StreamingTask<Partition<T>, List<T>> task =
          (partition, results) -> {
            List<T> items = new ArrayList<>();
            partition.compute().forEachRemaining(items::add);
            results.accept(items);
          };
      List<List<T>> all = new ArrayList<>();
      try (OrderedResults<List<T>> results = runner.inOrder(partitions.iterator(), task, FAR)) {
        results.forEachRemaining(all::add);
      }
      return all;
    }
  }
}
