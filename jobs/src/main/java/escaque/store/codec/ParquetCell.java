package escaque.store.codec;

import java.io.IOException;
import org.apache.parquet.hadoop.ParquetFileWriter;

/** Deals a column's values to its leaves, and tells them where each row starts. */
final class ParquetCell implements Cell {
  static final int NULL = 0;
  private static final int EMPTY_LIST = 1;
  static final int NULL_IN_LIST = 2;

  private final ChunkWriter[] leaves;
  private int leaf;
  private int repetition;
  private int entriesLeft;
  private long shift;
  private long lastNumber;
  private boolean isLastNull;

  ParquetCell(ColumnSpec column, PageCompressor compressor) {
    this.leaves =
        column.leaves().stream()
            .map(one -> new ChunkWriter(one, column.pattern(), compressor))
            .toArray(ChunkWriter[]::new);
  }

  /** Adds this to each long from now on. */
  void shiftLongs(long by) {
    shift = by;
  }

  long lastNumber(long ifNull) {
    return isLastNull ? ifNull : lastNumber;
  }

  /** Call this every so often, between rows. It returns the bytes that are finished. */
  long endFullPages() throws IOException {
    long size = 0;
    for (ChunkWriter chunk : leaves) {
      chunk.endPageIfFull();
      size += chunk.size();
    }
    return size;
  }

  void writeTo(ParquetFileWriter file) throws IOException {
    for (ChunkWriter chunk : leaves) {
      chunk.writeTo(file);
    }
  }

  @Override
  public void none() {
    isLastNull = true;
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
    number(value ? 1 : 0);
  }

  @Override
  public void integer(int value) {
    number(value);
  }

  @Override
  public void decimal(double value) {
    number(Double.doubleToRawLongBits(value));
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
    number(value + shift);
  }

  @Override
  public void bytes(byte[] bytes, int from, int to) {
    leaves[leaf].add(repetition, bytes, from, to);
    advance();
  }

  private void number(long bits) {
    lastNumber = bits;
    isLastNull = false;
    leaves[leaf].add(repetition, bits);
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
