package escaque.store.codec;

import escaque.text.Utf8Buffer;
import java.util.Arrays;
import org.apache.parquet.column.ColumnDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * A column at the current row of a {@link RowGroupReader}. A list is read like this:
 *
 * <pre>{@code
 * for (boolean more = clocks.firstEntry(); more; more = clocks.nextEntry()) { clocks.decimal(); }
 * }</pre>
 */
public final class Values {
  private final RowGroupReader rows;
  private final ColumnDescriptor leaf;
  private final boolean isList;
  private @Nullable ChunkReader pages;
  private ValueTable table = ValueTable.EMPTY;
  private int[] places = new int[0];
  private int firstRow;
  private int endRow;
  private int row = -1;
  private int startEntry;
  private int entry;
  private int endEntry;

  Values(RowGroupReader rows, ColumnDescriptor leaf) {
    this.rows = rows;
    this.leaf = leaf;
    this.isList = leaf.getMaxRepetitionLevel() > 0;
  }

  /** Of a value, or of the current entry of a list. */
  public boolean isNull() {
    return place() < 0;
  }

  public boolean isNullList() {
    return !firstEntry() && ~place() == ParquetCell.NULL;
  }

  /** Goes to the start of the list; false if it is null or empty. */
  public boolean firstEntry() {
    toEntry(0);
    return !isNull() || ~place() == ParquetCell.NULL_IN_LIST;
  }

  public boolean nextEntry() {
    place();
    return ++entry < endEntry;
  }

  public boolean flag() {
    return longInteger() != 0;
  }

  public int integer() {
    return (int) longInteger();
  }

  public int integerOr(int ifNull) {
    int place = place();
    return place < 0 ? ifNull : (int) table.number(place);
  }

  public long longInteger() {
    int place = place();
    return table.number(place);
  }

  public double decimal() {
    return Double.longBitsToDouble(longInteger());
  }

  public @Nullable String text() {
    int place = place();
    return place < 0 ? null : table.text(place);
  }

  /** Appends text or bytes, and nothing for null. */
  public Utf8Buffer appendTo(Utf8Buffer out) {
    int place = place();
    return place < 0 ? out : out.append(table.bytes(), table.start(place), table.end(place));
  }

  /** Like {@link #appendTo}, in place of what the buffer held. */
  public Utf8Buffer into(Utf8Buffer out) {
    out.clear();
    return appendTo(out);
  }

  /** Whether a value that is not null has these bytes. */
  public boolean holds(byte[] bytes, int from, int to) {
    int place = place();
    return Arrays.equals(table.bytes(), table.start(place), table.end(place), bytes, from, to);
  }

  /** The entries of a list. */
  public int size() {
    return firstEntry() ? endEntry - startEntry : 0;
  }

  void toEntry(int index) {
    place();
    entry = isList ? startEntry + index : entry;
  }

  /** Gives a cell the value, or the list's current entry. */
  void copyTo(Cell cell, Shape.Kind kind) {
    int place = place();
    if (place < 0) {
      cell.none();
      return;
    }
    switch (kind) {
      case FLAG -> cell.flag(flag());
      case INT, DATE -> cell.integer(integer());
      case LONG, TIMESTAMP -> cell.longInteger(longInteger());
      case DOUBLE -> cell.decimal(decimal());
      case TEXT, BYTES -> cell.bytes(table.bytes(), table.start(place), table.end(place));
    }
  }

  ValueTable table() {
    return table;
  }

  /** Negative for null. Call this before looking at {@link #table}, which it may replace. */
  int place() {
    if (row != rows.row()) {
      row = rows.row();
      if (row >= endRow || isList) {
        seek();
      } else {
        entry = row - firstRow;
      }
    }
    return places[entry];
  }

  private void seek() {
    ChunkReader chunk = pages;
    if (chunk == null || row >= endRow) {
      chunk = rows.seek(leaf, chunk);
      pages = chunk;
      table = chunk.table;
      places = chunk.places;
      firstRow = chunk.firstRow;
      endRow = chunk.endRow;
    }
    entry = isList ? chunk.rowStarts[row - firstRow] : row - firstRow;
    startEntry = entry;
    endEntry = isList ? chunk.rowStarts[row - firstRow + 1] : 0;
  }
}
