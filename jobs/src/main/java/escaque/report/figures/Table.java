package escaque.report.figures;

import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows of figures with their title, their explanation and the way to show them. */
public final class Table {
  private final String id;
  private final Phrase title;
  private final List<TableColumn> columns = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private Phrase note = new Phrase("", "");
  private Phrase whenEmpty = new Phrase("Nothing to show.", "No hay nada que mostrar.");
  private View view = View.half(View.Shape.TABLE);
  private List<String> summaryColumns = List.of();
  private long totalRows;

  /** The cells of a row, in the order of the columns. */
  public final class Row {
    private final List<@Nullable Object> cells;
    private GameLinks links = GameLinks.NONE;

    private Row(List<@Nullable Object> cells) {
      this.cells = cells;
    }

    public @Nullable Object at(int index) {
      return cells.get(index);
    }

    public @Nullable Object at(String column) {
      return cells.get(indexOf(column));
    }

    public GameLinks links() {
      return links;
    }

    /** A numeric cell, or 0 for an empty one. */
    public double number(int index) {
      return cells.get(index) instanceof Number number ? number.doubleValue() : 0;
    }
  }

  /** The id is also the name of the table's CSV file. */
  public Table(String id, String english, String spanish) {
    this(id, new Phrase(english, spanish));
  }

  public Table(String id, Phrase title) {
    this.id = id;
    this.title = title;
  }

  public Table with(TableColumn... more) {
    return with(List.of(more));
  }

  public Table with(List<TableColumn> more) {
    columns.addAll(more);
    return this;
  }

  /** Adds sentences to the table's note. */
  public Table noting(String english, String spanish, Object... arguments) {
    Phrase more = Phrase.of(english, spanish, arguments);
    note = note.english().isEmpty() ? more : Phrase.of("{0} {1}", "{0} {1}", note, more);
    return this;
  }

  /** What is said in place of a table that has no rows. */
  public Table orSaying(Phrase reason) {
    whenEmpty = reason;
    return this;
  }

  public Table drawnAs(View newView) {
    view = newView;
    return this;
  }

  /** Puts the first rows of these columns in the terminal's summary. */
  public Table summarising(String... columnIds) {
    summaryColumns = List.of(columnIds);
    return this;
  }

  /** Adds a row. An array among the arguments stands for several cells. */
  public Table add(@Nullable Object... cells) {
    List<@Nullable Object> flat = new ArrayList<>();
    flatten(cells, flat);
    if (flat.size() != columns.size()) {
      throw new IllegalArgumentException(id + " has " + columns.size() + " columns, not " + flat);
    }
    rows.add(new Row(flat));
    return this;
  }

  /** Gives the row that was added last its games. */
  public Table leadingTo(GameLinks links) {
    rows.get(rows.size() - 1).links = links;
    return this;
  }

  public void changeLinks(UnaryOperator<GameLinks> change) {
    rows.forEach(row -> row.links = change.apply(row.links));
  }

  /** Says that the rows are only the first of so many. */
  public Table cutFrom(long total) {
    totalRows = total;
    return this;
  }

  /** How many rows there would be if the table were not cut. */
  public long totalRows() {
    return Math.max(totalRows, rows.size());
  }

  public int indexOf(String column) {
    for (int index = 0; index < columns.size(); index++) {
      if (columns.get(index).id().equals(column)) {
        return index;
      }
    }
    throw new IllegalArgumentException(id + " has no column " + column);
  }

  public TableColumn column(String column) {
    return columns.get(indexOf(column));
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return title;
  }

  public Phrase note() {
    return note;
  }

  public Phrase whenEmpty() {
    return whenEmpty;
  }

  public View view() {
    return view;
  }

  public List<TableColumn> columns() {
    return columns;
  }

  public List<Row> rows() {
    return rows;
  }

  public List<String> summaryColumns() {
    return summaryColumns;
  }

  private static void flatten(@Nullable Object[] cells, List<@Nullable Object> flat) {
    for (Object cell : cells) {
      if (cell instanceof Object[] several) {
        flatten(several, flat);
      } else {
        flat.add(cell);
      }
    }
  }
}
