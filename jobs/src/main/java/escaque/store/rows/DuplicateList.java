package escaque.store.rows;

import escaque.store.codec.Cell;
import escaque.store.codec.ColumnSpec;
import escaque.store.codec.RowGroupReader;
import escaque.store.codec.TableWriter;
import escaque.store.codec.Values;
import escaque.store.schema.Column;
import escaque.store.schema.GameIds;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** The rows of one row group that are copies, each with the copy that is kept, in order of id. */
public final class DuplicateList {
  /** In place of a kept id: the row is no copy. */
  public static final long NO_COPY = 0;

  /** In place of a kept id: a corrected version of the row's whole source is shown instead. */
  public static final long SUPERSEDED = -1;

  private static final List<ColumnSpec> COLUMNS =
      List.of(
          Column.SOURCE_ID.spec(),
          Column.GAME.spec(),
          new ColumnSpec("kept_source_id", Column.SOURCE_ID.shape(), ColumnSpec.Pattern.REPEATING),
          new ColumnSpec("kept_game", Column.GAME.shape(), ColumnSpec.Pattern.UNIQUE));

  private long[] ids = new long[0];
  private long[] keptIds = new long[0];
  private int size;

  /** Rows ask in order, so each search starts where the last ended. */
  private int cursor;

  /** That of a slice's whole row group. */
  public static DuplicateList of(Slice slice) {
    DuplicateList list = new DuplicateList();
    DatabaseFile file = slice.group().duplicates();
    if (file == null) {
      return list;
    }
    try (RowGroupReader rows = slice.files().openRows(file, 0, 0, Integer.MAX_VALUE)) {
      List<Values> cells = COLUMNS.stream().map(column -> rows.values(column, 0)).toList();
      while (rows.next()) {
        list.add(id(cells, 0), cells.get(2).isNull() ? SUPERSEDED : id(cells, 2));
      }
      return list;
    } catch (IOException e) {
      throw slice.files().failure(file, e);
    }
  }

  /** Appends a row with a higher id than any so far, unless it is no copy. */
  public void add(long id, long keptId) {
    if (keptId == NO_COPY) {
      return;
    }
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, 2 * size + 1);
      keptIds = Arrays.copyOf(keptIds, ids.length);
    }
    ids[size] = id;
    keptIds[size++] = keptId;
  }

  public int size() {
    return size;
  }

  public long id(int index) {
    return ids[index];
  }

  public long keptId(int index) {
    return keptIds[index];
  }

  public boolean isSameAs(DuplicateList other) {
    return Arrays.equals(ids, 0, size, other.ids, 0, other.size)
        && Arrays.equals(keptIds, 0, size, other.keptIds, 0, other.size);
  }

  /** As a Parquet file of at most one row group. */
  public void writeTo(OutputStream out) throws IOException {
    try (TableWriter table = new TableWriter(out, COLUMNS)) {
      Cell[] cells = table.cells();
      for (int index = 0; index < size; index++) {
        write(ids[index], cells[0], cells[1]);
        write(keptIds[index], cells[2], cells[3]);
        table.endRow(2 * Long.BYTES);
      }
      if (size > 0) {
        table.endRowGroup();
      }
      table.finish();
    }
  }

  /** Ask in rising order of id. */
  long keptFor(long id) {
    while (cursor < size && ids[cursor] < id) {
      cursor++;
    }
    return cursor < size && ids[cursor] == id ? keptIds[cursor] : NO_COPY;
  }

  private static long id(List<Values> cells, int first) {
    return GameIds.of(cells.get(first).integer(), cells.get(first + 1).longInteger());
  }

  private static void write(long id, Cell source, Cell game) {
    if (id == SUPERSEDED) {
      source.none();
      game.none();
    } else {
      source.integer(GameIds.source(id));
      game.longInteger(GameIds.game(id));
    }
  }
}
