package escaque.select;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.GameReader;
import escaque.pgn.score.Tags;
import escaque.store.cells.GameRow;
import escaque.store.codec.Cell;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A game that has been scanned, as a row. It is replayed once a column needs more than its tags.
 */
final class ScannedRow implements Row {
  private static final Set<Column> FROM_TAGS =
      EnumSet.of(
          Column.WHITE,
          Column.BLACK,
          Column.WHITE_ELO,
          Column.BLACK_ELO,
          Column.EVENT,
          Column.SITE,
          Column.ROUND,
          Column.DATE,
          Column.YEAR,
          Column.MONTH);

  private final GameReader reader;
  private final GameRow row;
  private boolean isReplayed;
  private boolean hasAskedForReplay;

  ScannedRow(GameReader reader, GameRow row) {
    this.reader = reader;
    this.row = row;
  }

  /** Whether a test asks for any column that the tags do not give. */
  boolean needsReplay(RowTest test) {
    ScannedRow trial = new ScannedRow(reader, row);
    test.on(trial);
    return trial.hasAskedForReplay;
  }

  /** Moves on to the game that has just been scanned. */
  void next() {
    isReplayed = false;
  }

  void replay() {
    if (!isReplayed) {
      isReplayed = true;
      reader.replay();
      row.refresh();
    }
  }

  @Override
  public IntSupplier integer(Column column, int ifNull) {
    Capture cell = new Capture(column);
    return () -> cell.read().isNull ? ifNull : cell.number;
  }

  @Override
  public <T> Supplier<T> meaning(Column column, Function<String, T> meaning) {
    Capture cell = new Capture(column);
    return () -> meaning.apply(cell.read().text.toString());
  }

  @Override
  public BooleanSupplier anyEntry(Column list, Predicate<String> test) {
    Capture cell = new Capture(list);
    return () -> cell.read().entries.stream().anyMatch(test);
  }

  @Override
  public Supplier<String> text(Column column) {
    Capture cell = new Capture(column);
    return () -> cell.read().text.toString();
  }

  @Override
  public Map<String, String> otherTags() {
    Map<String, String> others = new HashMap<>();
    Tags tags = reader.game().tags();
    for (int index = 0; index < tags.size(); index++) {
      if (tags.tag(index) == null) {
        others.put(tags.name(index), tags.value(index));
      }
    }
    return others;
  }

  @Override
  public BooleanSupplier isKnown(Column column) {
    Capture cell = new Capture(column);
    return () -> cell.read().isList || !cell.isNull;
  }

  /** Keeps as much of one column's value as filters ask for. */
  private final class Capture implements Cell {
    private final Column column;
    private final boolean needsReplay;
    final Utf8Buffer text = new Utf8Buffer();
    final List<String> entries = new ArrayList<>();
    boolean isList;
    boolean isNull;
    int number;

    Capture(Column column) {
      this.column = column;
      this.needsReplay = !FROM_TAGS.contains(column);
      hasAskedForReplay |= needsReplay;
    }

    Capture read() {
      if (needsReplay) {
        replay();
      }
      text.clear();
      entries.clear();
      isList = false;
      isNull = false;
      row.write(column, this);
      return this;
    }

    @Override
    public void none() {
      isNull = true;
    }

    @Override
    public void list(int size) {
      isList = true;
    }

    @Override
    public void flag(boolean value) {}

    @Override
    public void integer(int value) {
      number = value;
    }

    @Override
    public void longInteger(long value) {}

    @Override
    public void decimal(double value) {}

    @Override
    public void bytes(byte[] bytes, int from, int to) {
      if (isList) {
        entries.add(new String(bytes, from, to - from, UTF_8));
      } else {
        text.append(bytes, from, to);
      }
    }
  }
}
