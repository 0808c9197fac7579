package escaque.run;

import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/**
 * Items that lie with the tasks and not with the driver: as much of Spark's RDD as our jobs need.
 * What is not cached or shuffled is worked out again each time that it is used.
 */
public interface Partitioned<T> extends AutoCloseable {
  /** Work on an item or a partition. */
  interface Step<T, R> extends Serializable {
    R apply(T input) throws IOException;
  }

  /** Merges two results, in any order; it may change and return the first. */
  interface Merge<T> extends Serializable {
    T apply(T one, T other) throws IOException;
  }

  /** An order of items. */
  interface Order<T> extends Comparator<T>, Serializable {}

  <R> Partitioned<R> mapPartitions(Step<Iterator<T>, Iterator<R>> step);

  /** Sends each item to the partition that the route gives. Items should be few and large. */
  Partitioned<T> shuffle(int partitions, Step<T, Integer> route);

  /** Like {@link #shuffle}, and sorts each partition, which Spark does on disk if need be. */
  Partitioned<T> shuffleSorted(int partitions, Step<T, Integer> route, Order<T> order);

  /** Keeps the items for several uses, none of which may change them. */
  Partitioned<T> cache();

  /** Merges all the items, of which there must be at least one. */
  T reduce(Merge<T> merge);

  /** Brings the items to the driver, in the order of their partitions. */
  List<T> collect();

  /** Frees what {@link #cache} or {@link #shuffle} kept. */
  @Override
  void close();

  default <R> Partitioned<R> map(Step<T, R> step) {
    return flatMap(item -> List.of(step.apply(item)).iterator());
  }

  default <R> Partitioned<R> flatMap(Step<T, Iterator<R>> step) {
    return mapPartitions(items -> new FlatIterator<>(items, step));
  }
}
