package escaque.duplicates.index;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;

/** A list of pairs of longs in one array. There are millions, and they travel between tasks. */
public final class LongPairs implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Pairs on their way to one task of the next step. */
  public record Block(int partition, LongPairs pairs) implements Serializable {}

  private long[] values = new long[0];
  private int size;

  public void add(long first, long second) {
    reserve(1);
    values[2 * size] = first;
    values[2 * size++ + 1] = second;
  }

  public void addAll(LongPairs other) {
    reserve(other.size);
    System.arraycopy(other.values, 0, values, 2 * size, 2 * other.size);
    size += other.size;
  }

  public int size() {
    return size;
  }

  public long first(int index) {
    return values[2 * index];
  }

  public long second(int index) {
    return values[2 * index + 1];
  }

  /** A copy of some, with no room to spare. */
  public LongPairs range(int from, int to) {
    LongPairs some = new LongPairs();
    some.values = Arrays.copyOfRange(values, 2 * from, 2 * to);
    some.size = to - from;
    return some;
  }

  /** Shares the pairs out by their first halves. */
  public Iterator<Block> split(int partitions, LongToIntFunction route) {
    LongPairs[] routed = new LongPairs[partitions];
    Arrays.setAll(routed, unused -> new LongPairs());
    for (int index = 0; index < size; index++) {
      routed[route.applyAsInt(first(index))].add(first(index), second(index));
    }
    return IntStream.range(0, partitions)
        .filter(partition -> routed[partition].size > 0)
        .mapToObj(
            partition -> new Block(partition, routed[partition].range(0, routed[partition].size)))
        .iterator();
  }

  /** By the first half and then the second. The JDK can sort pairs only as objects. */
  public void sort() {
    long[] from = values;
    long[] to = new long[2 * size];
    for (int width = 2; width < 2 * size; width *= 2) {
      for (int start = 0; start < 2 * size; start += 2 * width) {
        merge(
            from,
            start,
            Math.min(start + width, 2 * size),
            Math.min(start + 2 * width, 2 * size),
            to);
      }
      long[] merged = to;
      to = from;
      from = merged;
    }
    values = from;
  }

  private static void merge(long[] from, int start, int middle, int end, long[] to) {
    int left = start;
    int right = middle;
    int at = start;
    for (; left < middle && right < end; at += 2) {
      boolean takesLeft =
          from[left] == from[right] ? from[left + 1] <= from[right + 1] : from[left] < from[right];
      int taken = takesLeft ? left : right;
      to[at] = from[taken];
      to[at + 1] = from[taken + 1];
      left += takesLeft ? 2 : 0;
      right += takesLeft ? 0 : 2;
    }
    System.arraycopy(from, left, to, at, middle - left);
    System.arraycopy(from, right, to, at + middle - left, end - right);
  }

  private void reserve(int more) {
    if (2 * (size + more) > values.length) {
      values = Arrays.copyOf(values, 2 * Math.max(size + more, size + size / 2 + 8));
    }
  }
}
