package escaque.store.codec;

import java.util.List;

/** Deals a column's values to its leaves, and tells them where each row starts. */
public final class ParquetCell implements Cell {
  public static final int NULL = 0;
  private static final int EMPTY_LIST = 1;
  public static final int NULL_IN_LIST = 2;

  private final ChunkWriter[] leaves;
  private int leaf;
  private int repetition;
  private int entriesLeft;

  public ParquetCell(List<ChunkWriter> leaves) {
    this.leaves = leaves.toArray(new ChunkWriter[0]);
  }

  @Override
  public void none() {
    if (entriesLeft > 0) {
      leaves[leaf].addNothing(repetition, NULL_IN_LIST);
      advance();
    } else {
      addNothing(NULL);
    }
  }

  @Override
  public void list(int size) {
    entriesLeft = size;
    if (size == 0) {
      addNothing(EMPTY_LIST);
    }
  }

  @Override
  public void flag(boolean value) {
    longInteger(value ? 1 : 0);
  }

  @Override
  public void integer(int value) {
    longInteger(value);
  }

  @Override
  public void decimal(double value) {
    longInteger(Double.doubleToRawLongBits(value));
  }

  /** Clocks are most of the values in a dump, so a list with no gap goes in at once. */
  @Override
  public void decimals(double[] values, int size) {
    boolean isFull = size > 0;
    for (int index = 0; isFull && index < size; index++) {
      isFull = !Double.isNaN(values[index]);
    }
    if (isFull) {
      leaves[0].addList(values, size);
    } else {
      Cell.super.decimals(values, size);
    }
  }

  @Override
  public void longInteger(long value) {
    leaves[leaf].add(repetition, value);
    advance();
  }

  @Override
  public void bytes(byte[] bytes, int from, int to) {
    leaves[leaf].add(repetition, bytes, from, to);
    advance();
  }

  private void addNothing(int definition) {
    for (ChunkWriter writer : leaves) {
      writer.addNothing(0, definition);
    }
  }

  private void advance() {
    if (entriesLeft > 0 && ++leaf == leaves.length) {
      leaf = 0;
      repetition = --entriesLeft > 0 ? 1 : 0;
    }
  }
}
