package escaque.report.output;

import escaque.report.figures.Numbers;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An HTML table, ready for the template.
 *
 * @param omitted how many more rows the CSV file has, as text, if any
 */
record Grid(List<Heading> headings, List<Row> rows, @Nullable String omitted) {
  static final int MAX_ROWS = 500;

  record Heading(String text, String style) {}

  /** A faint row has too few games for its score to be ranked. */
  record Row(List<Cell> cells, boolean isFaint) {}

  /**
   * A cell. Its style is a class of the style sheet, which draws the amounts.
   *
   * @param order what the column sorts by, if not the text
   * @param amounts CSS variables, such as the length of a bar
   */
  record Cell(
      String text,
      String style,
      @Nullable Object order,
      @Nullable String amounts,
      @Nullable String tip,
      List<Segment> segments) {
    static Cell plain(String text, String style, @Nullable Object order) {
      return new Cell(text, style, order, null, null, List.of());
    }
  }

  /** A part of a win, draw and loss bar. */
  record Segment(long games, String label, int index) {}

  static Grid of(Table table, Cells cells) {
    List<Table.Row> shown = table.rows().stream().limit(MAX_ROWS).toList();
    List<Heading> headings = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    shown.forEach(row -> rows.add(new Row(new ArrayList<>(), isFaint(table, row))));
    for (int index = 0; index < table.columns().size(); index++) {
      int at = index;
      TableColumn column = table.columns().get(at);
      if (column.isShown() && shown.stream().anyMatch(row -> row.at(at) != null)) {
        headings.add(new Heading(heading(table, at, cells), style(column)));
        double most = shown.stream().mapToDouble(row -> row.number(at)).max().orElse(0);
        for (int row = 0; row < shown.size(); row++) {
          rows.get(row).cells().add(cell(column, shown.get(row), at, most, cells));
        }
      }
    }
    return new Grid(headings, rows, omitted(table, table.rows().size() - shown.size(), cells));
  }

  static @Nullable String omitted(Table table, int rows, Cells cells) {
    Phrase note =
        Phrase.of("{0} more in {1}.csv", "{0} más en {1}.csv", Numbers.count(rows), table.id());
    return rows == 0 ? null : cells.words(note);
  }

  private static String heading(Table table, int at, Cells cells) {
    int span = table.columns().get(at).kind() == TableColumn.Kind.RESULTS ? 3 : 1;
    return String.join(
        " / ",
        table.columns().subList(at, at + span).stream().map(c -> cells.words(c.title())).toList());
  }

  private static String style(TableColumn column) {
    return switch (column.kind()) {
      case TEXT, LABEL -> "text";
      case COUNT, NUMBER, DECIMAL, PERCENT -> "n";
      case SHARE -> "share";
      case DIFFERENCE -> "n difference";
      case RESULTS -> "results";
      case SCORE -> "score";
    };
  }

  private static boolean isFaint(Table table, Table.Row row) {
    for (int at = 0; at < table.columns().size(); at++) {
      if (table.columns().get(at).kind() == TableColumn.Kind.RESULTS) {
        return row.number(at) + row.number(at + 1) + row.number(at + 2) < TableColumn.ENOUGH_CASES;
      }
    }
    return false;
  }

  private static Cell cell(TableColumn column, Table.Row row, int at, double most, Cells cells) {
    String text = cells.text(column, row.at(at));
    if (!(row.at(at) instanceof Number value)) {
      return Cell.plain(text, column.kind().isNumeric() ? "n" : "text", null);
    }
    return switch (column.kind()) {
      case SHARE ->
          new Cell(text, "share", value, part(value.doubleValue(), most), null, List.of());
      case SCORE -> score(column, row, at, cells);
      case RESULTS -> results(row, at, cells);
      case DIFFERENCE ->
          Cell.plain(
              text,
              style(column) + (text.startsWith("+") ? " up" : text.startsWith("−") ? " down" : ""),
              value);
      default -> Cell.plain(text, style(column), value);
    };
  }

  /** The variable by which a bar is drawn or a cell is shaded. */
  static String part(double value, double most) {
    return "--part:" + (most == 0 ? 0 : Numbers.rounded(value / most));
  }

  private static Cell score(TableColumn column, Table.Row row, int at, Cells cells) {
    double low = row.number(at + 1);
    double high = row.number(at + 2);
    String amounts = "--low:" + low + ";--high:" + high + ";--at:" + row.number(at);
    String tip = cells.text(column, low) + " – " + cells.text(column, high);
    return new Cell(cells.text(column, row.at(at)), "score", row.at(at), amounts, tip, List.of());
  }

  private static Cell results(Table.Row row, int at, Cells cells) {
    double games = row.number(at) + row.number(at + 1) + row.number(at + 2);
    List<Segment> segments = new ArrayList<>();
    List<String> counts = new ArrayList<>();
    for (int index = 0; index < 3; index++) {
      double count = row.number(at + index);
      counts.add(Numbers.text(count, 0, cells.language()));
      if (count > 0) {
        long percent = Math.round(100 * count / games);
        segments.add(new Segment((long) count, percent >= 12 ? percent + "%" : "", index));
      }
    }
    Double order = games == 0 ? null : Numbers.rounded(row.number(at) / games);
    return new Cell("", "results", order, null, String.join(" / ", counts), segments);
  }
}
