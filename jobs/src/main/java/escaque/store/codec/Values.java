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
 *
 * <p>The fields of a list of structs move together: moving any one of them moves them all.
 */
public final class Values {
  /** The current entry of a list, counted from its start, and the row for which that holds. */
  static final class ListCursor {
    private int row = -1;
    private int index;
  }

  private final RowGroupReader rows;
  private final ListCursor cursor;
  private final ColumnDescriptor leaf;
  private final boolean isList;
  private @Nullable ChunkReader pages;
  private ValueTable table = ValueTable.EMPTY;
  private int[] places = new int[0];
  private int firstRow;
  private int endRow;
  private int row = -1;
  private int startEntry;
  private int endEntry;

  Values(RowGroupReader rows, ColumnDescriptor leaf, ListCursor cursor) {
    this.rows = rows;
    this.cursor = cursor;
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

  /** False at the last entry, where it then stays. */
  public boolean nextEntry() {
    place();
    boolean hasMore = startEntry + cursor.index + 1 < endEntry;
    cursor.index += hasMore ? 1 : 0;
    return hasMore;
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
    cursor.index = index;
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
        startEntry = row - firstRow;
      }
    }
    return places[startEntry + cursor.index];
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
    if (cursor.row != row) {
      cursor.row = row;
      cursor.index = 0;
    }
    startEntry = isList ? chunk.rowStarts[row - firstRow] : row - firstRow;
    endEntry = isList ? chunk.rowStarts[row - firstRow + 1] : 0;
  }
}
