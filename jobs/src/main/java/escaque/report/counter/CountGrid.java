package escaque.report.counter;

import escaque.report.game.Scale;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Numbers in rows and columns. */
public final class CountGrid implements Counter {
  private static final long serialVersionUID = 1L;

  private final int columns;
  private final long[] cells;

  public CountGrid(int rows, int columns) {
    this.columns = columns;
    cells = new long[rows * columns];
  }

  /** With a row for each class, and a last one for "not known". */
  public CountGrid(Scale rows, int columns) {
    this(rows.size() + 1, columns);
  }

  /** The numbers below the bound that have any weight, the heaviest first. */
  public static List<Integer> ranked(int bound, IntToLongFunction weight) {
    return IntStream.range(0, bound)
        .filter(index -> weight.applyAsLong(index) > 0)
        .boxed()
        .sorted(Comparator.comparingLong(index -> -weight.applyAsLong(index)))
        .toList();
  }

  public void add(int row, int column) {
    cells[row * columns + column]++;
  }

  public void add(int row, int column, long amount) {
    cells[row * columns + column] += amount;
  }

  /** Adds to each column of a row. */
  public void add(int row, int[] amounts) {
    for (int column = 0; column < columns; column++) {
      cells[row * columns + column] += amounts[column];
    }
  }

  public long at(int row, int column) {
    return cells[row * columns + column];
  }

  public long rowSum(int row) {
    return Arrays.stream(cells, row * columns, (row + 1) * columns).sum();
  }

  public long columnSum(int column) {
    long sum = 0;
    for (int index = column; index < cells.length; index += columns) {
      sum += cells[index];
    }
    return sum;
  }

  public long sum() {
    return Arrays.stream(cells).sum();
  }

  /** The known classes of the rows' scale that have anything counted. */
  public int[] usedClasses() {
    return IntStream.range(0, cells.length / columns - 1).filter(row -> rowSum(row) > 0).toArray();
  }

  @Override
  public void merge(Counter other) {
    long[] more = ((CountGrid) other).cells;
    for (int index = 0; index < cells.length; index++) {
      cells[index] += more[index];
    }
  }
}
