package escaque.report.tally;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** A grid of counters. */
final class Counts implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int columns;
  private final long[] cells;

  Counts(int rows, int columns) {
    this.columns = columns;
    cells = new long[rows * columns];
  }

  /** The numbers below the bound that have any weight, the heaviest first. */
  static List<Integer> ranked(int bound, IntToLongFunction weight) {
    return IntStream.range(0, bound)
        .filter(index -> weight.applyAsLong(index) > 0)
        .boxed()
        .sorted(Comparator.comparingLong(index -> -weight.applyAsLong(index)))
        .toList();
  }

  void add(int row, int column) {
    cells[row * columns + column]++;
  }

  void add(int row, int column, long amount) {
    cells[row * columns + column] += amount;
  }

  long at(int row, int column) {
    return cells[row * columns + column];
  }

  long rowSum(int row) {
    return Arrays.stream(cells, row * columns, (row + 1) * columns).sum();
  }

  long columnSum(int column) {
    long sum = 0;
    for (int index = column; index < cells.length; index += columns) {
      sum += cells[index];
    }
    return sum;
  }

  long sum() {
    return Arrays.stream(cells).sum();
  }

  Counts merge(Counts other) {
    for (int index = 0; index < cells.length; index++) {
      cells[index] += other.cells[index];
    }
    return this;
  }
}
