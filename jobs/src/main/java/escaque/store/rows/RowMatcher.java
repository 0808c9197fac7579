package escaque.store.rows;

import escaque.store.cells.GameRow;
import escaque.store.codec.Cell;
import escaque.store.codec.Values;
import escaque.store.schema.Column;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells whether a game that has been read is the one in the current stored row. */
public final class RowMatcher {
  /** These depend on how a file was imported, not on what is in it. */
  private static final Set<Column> IGNORED =
      EnumSet.of(Column.SOURCE, Column.SOURCE_ID, Column.ECO, Column.OPENING, Column.VARIATION);

  private final List<StoredCell> cells;

  public RowMatcher(Rows rows) {
    cells =
        Column.ALL.stream()
            .filter(column -> !IGNORED.contains(column))
            .map(column -> new StoredCell(column, rows))
            .toList();
  }

  /** Ask only once for each stored row. */
  public boolean matches(GameRow row) {
    return cells.stream().allMatch(cell -> cell.matches(row));
  }

  /** Takes the game's values and compares each with the stored one. */
  private static final class StoredCell implements Cell {
    private final Column column;
    private final Values[] leaves;
    private boolean isSame;
    private int valuesLeft;
    private int leaf;

    StoredCell(Column column, Rows rows) {
      this.column = column;
      this.leaves =
          IntStream.range(0, column.shape().fields().size())
              .mapToObj(field -> rows.values(column, field))
              .toArray(Values[]::new);
    }

    boolean matches(GameRow row) {
      isSame = true;
      valuesLeft = 0;
      leaf = 0;
      row.write(column, this);
      return isSame;
    }

    @Override
    public void none() {
      advance(isSame && (valuesLeft > 0 ? leaves[leaf].isNull() : leaves[0].isNullList()));
    }

    @Override
    public void list(int size) {
      isSame = leaves[0].firstEntry() == (size > 0);
      valuesLeft = size * leaves.length;
    }

    @Override
    public void flag(boolean value) {
      advance(hasValue() && leaves[leaf].flag() == value);
    }

    @Override
    public void integer(int value) {
      advance(hasValue() && leaves[leaf].integer() == value);
    }

    @Override
    public void longInteger(long value) {
      advance(hasValue() && leaves[leaf].longInteger() == value);
    }

    @Override
    public void decimal(double value) {
      advance(hasValue() && leaves[leaf].decimal() == value);
    }

    @Override
    public void bytes(byte[] bytes, int from, int to) {
      advance(hasValue() && leaves[leaf].holds(bytes, from, to));
    }

    private boolean hasValue() {
      return isSame && !leaves[leaf].isNull();
    }

    private void advance(boolean isEqual) {
      isSame = isEqual;
      if (isSame && valuesLeft > 0) {
        valuesLeft--;
        leaf = (leaf + 1) % leaves.length;
        isSame = leaf > 0 || leaves[0].nextEntry() == (valuesLeft > 0);
      }
    }
  }
}
