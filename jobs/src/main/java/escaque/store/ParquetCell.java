package escaque.store;

import java.util.List;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;

/** Gives a column's values their repetition and definition levels, and hands them to its leaves. */
final class ParquetCell implements Cell {
  private static final int NULL = 0;
  private static final int EMPTY_LIST = 1;
  private static final int NULL_IN_LIST = 2;

  private final ColumnWriter[] leaves;
  private final int defined;
  private int leaf;
  private int repetition;
  private int entriesLeft;

  ParquetCell(Column column, List<? extends ColumnWriter> leaves) {
    this.leaves = leaves.toArray(new ColumnWriter[0]);
    this.defined = column.shape().isList() ? NULL_IN_LIST + 1 : NULL + 1;
  }

  @Override
  public void none() {
    if (entriesLeft > 0) {
      leaves[leaf].writeNull(repetition, NULL_IN_LIST);
      advance();
    } else {
      writeNothing(NULL);
    }
  }

  @Override
  public void list(int size) {
    entriesLeft = size;
    if (size == 0) {
      writeNothing(EMPTY_LIST);
    }
  }

  @Override
  public void flag(boolean value) {
    leaves[leaf].write(value, repetition, defined);
    advance();
  }

  @Override
  public void integer(int value) {
    leaves[leaf].write(value, repetition, defined);
    advance();
  }

  @Override
  public void longInteger(long value) {
    leaves[leaf].write(value, repetition, defined);
    advance();
  }

  @Override
  public void decimal(double value) {
    leaves[leaf].write(value, repetition, defined);
    advance();
  }

  @Override
  public void bytes(byte[] bytes, int from, int to) {
    leaves[leaf].write(Binary.fromReusedByteArray(bytes, from, to - from), repetition, defined);
    advance();
  }

  private void writeNothing(int level) {
    for (ColumnWriter writer : leaves) {
      writer.writeNull(0, level);
    }
  }

  private void advance() {
    if (entriesLeft > 0 && ++leaf == leaves.length) {
      leaf = 0;
      repetition = --entriesLeft > 0 ? 1 : 0;
    }
  }
}
