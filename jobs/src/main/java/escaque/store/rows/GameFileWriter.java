package escaque.store.rows;

import escaque.store.codec.Cell;
import escaque.store.codec.ColumnSpec;
import escaque.store.codec.TableWriter;
import escaque.store.schema.Column;
import escaque.store.schema.GameIds;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes games as a Parquet file, and notes what the database records of each row group. */
@SuppressWarnings("EnumOrdinal") // The cells are made from the same enum.
public final class GameFileWriter implements AutoCloseable {
  private static final List<ColumnSpec> COLUMNS = Column.ALL.stream().map(Column::spec).toList();
  private static final long ROW_GROUP_BYTES = 24L << 20;
  private static final int ROW_GROUP_ROWS = 200_000;

  /** About how much larger a row is than its stored bytes. */
  private static final int PACKING_RATIO = 8;

  private static final int UNKNOWN = Integer.MIN_VALUE;

  /** What to add to the numbers of games that were counted from the middle of their file. */
  public record Shift(long games, long lines) implements Serializable {
    public static final Shift NONE = new Shift(0, 0);

    private Map<ColumnSpec, Long> byColumn() {
      return equals(NONE)
          ? Map.of()
          : Map.of(
              Column.GAME.spec(), games, Column.LINE.spec(), lines, Column.PROBLEMS.spec(), lines);
    }
  }

  private final TableWriter table;
  private final List<RowGroup> groups = new ArrayList<>();
  private long firstId;
  private long lastId;
  private Bounds dates = Bounds.NONE;
  private Bounds whiteElo = Bounds.NONE;
  private Bounds blackElo = Bounds.NONE;
  private Bounds plies = Bounds.NONE;

  public GameFileWriter(OutputStream out) throws IOException {
    table = new TableWriter(out, COLUMNS);
  }

  /** A cell for each of {@link Column#ALL}, to fill before {@link #endRow}. */
  public Cell[] cells() {
    return table.cells();
  }

  /** Ends a row, whose weight is about the bytes of its game's text. Ids must rise. */
  public void endRow(int weight) throws IOException {
    lastId = GameIds.of(last(Column.SOURCE_ID), table.lastNumber(Column.GAME.ordinal(), 0));
    firstId = table.rows() == 0 ? lastId : firstId;
    dates = with(dates, lastDate());
    whiteElo = with(whiteElo, last(Column.WHITE_ELO));
    blackElo = with(blackElo, last(Column.BLACK_ELO));
    plies = with(plies, last(Column.PLIES));
    table.endRow(weight);
  }

  public void endRowGroupIfFull() throws IOException {
    if (table.packedBytes() > ROW_GROUP_BYTES || table.rows() >= ROW_GROUP_ROWS) {
      endRowGroup(null);
    }
  }

  /** Ends the row group, if it has any row. */
  public void endRowGroup(@Nullable DatabaseFile duplicates) throws IOException {
    int rows = table.rows();
    if (rows > 0) {
      long bytes = table.endRowGroup();
      groups.add(
          new RowGroup(rows, bytes, firstId, lastId, dates, whiteElo, blackElo, plies, duplicates));
      dates = whiteElo = blackElo = plies = Bounds.NONE;
    }
  }

  /** Copies a whole row group as bytes, but for the numbers that shift. */
  public void copyRowGroup(Slice slice, Shift shift) throws IOException {
    endRowGroup(null);
    try (Rows rows = slice.open()) {
      groups.add(
          slice.group().copied(table.copyRowGroup(rows.reader(), shift.byColumn()), shift.games()));
    }
  }

  /** Adds some rows of a slice to the unfinished row group. */
  public void copyRows(Slice slice, Shift shift, Predicate<Rows> isKept) throws IOException {
    Map<ColumnSpec, Long> shifts = shift.byColumn();
    int weight = (int) (PACKING_RATIO * slice.bytes() / slice.rows());
    try (Rows rows = slice.open()) {
      while (rows.next()) {
        if (isKept.test(rows)) {
          table.copyRow(rows.reader(), shifts);
          endRow(weight);
        }
      }
    }
  }

  /** Ends the file, and gives its row groups. */
  public List<RowGroup> finish() throws IOException {
    endRowGroup(null);
    table.finish();
    return List.copyOf(groups);
  }

  @Override
  public void close() {
    table.close();
  }

  private int last(Column column) {
    return (int) table.lastNumber(column.ordinal(), UNKNOWN);
  }

  private int lastDate() {
    int year = last(Column.YEAR);
    int day = last(Column.DATE);
    return year == UNKNOWN
        ? UNKNOWN
        : 10_000 * year
            + 100 * Math.max(0, last(Column.MONTH))
            + (day == UNKNOWN ? 0 : LocalDate.ofEpochDay(day).getDayOfMonth());
  }

  private static Bounds with(Bounds bounds, int number) {
    return number == UNKNOWN ? bounds : bounds.with(number);
  }
}
