package escaque.source.database;

import escaque.select.MatchField;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.sql.HalfMoves;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.store.schema.SparkCell;
import escaque.text.Utf8Buffer;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the selected games of a task's slices, and gives the values of the one it is at.
 */
final class CurrentGame implements Closeable {
  private static final ArrayData EMPTY_LIST = new GenericArrayData(new Object[0]);

  private final Selection selection;
  private final Iterator<Slice> slices;
  private final SparkCell cell = new SparkCell();

  /** By column; a row of moves asks for the same value again and again. */
  private final @Nullable Object[] values = new Object[Column.ALL.size()];

  private final long[] valuesGame = new long[Column.ALL.size()];
  private @Nullable OpenSlice slice;
  private @Nullable HalfMoves halfMoves;
  private long game;
  private long halfMovesGame;
  private int mostPlies;

  private final class OpenSlice {
    final SelectedRows games;
    final Rows rows;
    final Values plies;
    final Values moves;
    final Supplier<byte[]> san;
    final StartPositions starts;
    final MoveNotes notes;

    OpenSlice(Slice slice) {
      games = selection.open(slice);
      rows = games.rows();
      plies = rows.values(Column.PLIES);
      moves = rows.values(Column.MOVES);
      Utf8Buffer text = new Utf8Buffer();
      san = () -> moves.into(text).toByteArray();
      starts = new StartPositions(rows);
      notes = new MoveNotes(CurrentGame.this, rows);
    }
  }

  CurrentGame(Selection selection, List<Slice> slices) {
    this.selection = selection;
    this.slices = slices.iterator();
  }

  boolean next() throws IOException {
    while (slice == null || !slice.games.next()) {
      close();
      if (!slices.hasNext()) {
        return false;
      }
      slice = new OpenSlice(slices.next());
    }
    slice.notes.reset();
    game++;
    mostPlies = Integer.MAX_VALUE;
    return true;
  }

  /** A stored column's value, as Spark SQL holds it. */
  @SuppressWarnings("EnumOrdinal") // The arrays are made from the same enum.
  @Nullable Object value(Column column) {
    int index = column.ordinal();
    if (valuesGame[index] != game) {
      valuesGame[index] = game;
      slice().rows.copy(column, cell.startFor(column));
      values[index] = cell.value();
    }
    return values[index];
  }

  /** A stored list, which is empty if it is null. */
  ArrayData list(Column column) {
    return value(column) instanceof ArrayData list ? list : EMPTY_LIST;
  }

  boolean isDuplicate() {
    return slice().games.isDuplicate();
  }

  /** Of a selection that has a search. */
  Object match(MatchField field) {
    return field.value(slice().games);
  }

  String moves() {
    return Objects.requireNonNullElse(slice().moves.text(), "");
  }

  int plies() {
    return slice().plies.integerOr(0);
  }

  /** Says that no later half-move of this game will be asked for, so that none is replayed. */
  void stopAfter(int plies) {
    mostPlies = plies;
    halfMovesGame = 0;
  }

  HalfMoves halfMoves() {
    return halfMovesGame == game && halfMoves != null ? halfMoves : openHalfMoves();
  }

  MoveNotes notes() {
    return slice().notes;
  }

  @Override
  public void close() throws IOException {
    if (slice != null) {
      slice.rows.close();
      slice = null;
    }
  }

  private HalfMoves openHalfMoves() {
    if (halfMoves == null) {
      halfMoves = new HalfMoves();
    }
    halfMovesGame = game;
    return halfMoves.open(slice().starts.current(), slice().san, Math.min(plies(), mostPlies));
  }

  private OpenSlice slice() {
    return Objects.requireNonNull(slice);
  }
}
