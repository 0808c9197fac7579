package escaque.report.page;

import escaque.report.figures.CellText;
import escaque.report.figures.Numbers;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An HTML table, ready for the template.
 *
 * @param cut says how many of the rows these are, if not all
 * @param printCut says how many of the columns fit on paper, if not all
 */
record Grid(
    List<Heading> headings, List<Row> rows, @Nullable String cut, @Nullable String printCut) {
  /** More rows would make the page slow to open. */
  static final int MAX_ROWS = 5_000;

  private static final int LONGEST_TEXT = 500;
  private static final int LONG_LETTERS = 14;
  private static final int PROSE_LETTERS = 70;
  private static final int LEAST_LABELLED_PERCENT = 12;

  record Heading(String text, String style) {}

  record Row(List<Cell> cells) {}

  /**
   * A cell. Its style is classes of the style sheet, which draws the amounts.
   *
   * @param order what the column sorts by, if not the text
   * @param amounts CSS variables, such as the length of a bar
   * @param detail small figures under the text
   * @param link opens the cell's games
   */
  record Cell(
      String text,
      String style,
      @Nullable Object order,
      @Nullable String amounts,
      @Nullable String detail,
      @Nullable String link,
      List<Segment> segments) {
    static Cell plain(String text, String style, @Nullable Object order) {
      return new Cell(text, style, order, null, null, null, List.of());
    }

    Cell with(String moreStyle) {
      return new Cell(text, style + moreStyle, order, amounts, detail, link, segments);
    }

    Cell asName(@Nullable String variation, @Nullable String games) {
      return new Cell(text, style + " name", order, amounts, variation, games, segments);
    }
  }

  /** A part of a win, draw and loss bar. */
  record Segment(long games, String label, int index) {}

  int columns() {
    return headings.size();
  }

  static Grid of(Table table, CellText cells, PageGames games) {
    List<Table.Row> shown = table.rows().stream().limit(MAX_ROWS).toList();
    List<Integer> columns =
        IntStream.range(0, table.columns().size())
            .filter(at -> table.columns().get(at).isShown())
            .filter(at -> shown.stream().anyMatch(row -> row.at(at) != null))
            .boxed()
            .toList();
    List<Integer> naming =
        columns.stream().takeWhile(at -> !table.columns().get(at).kind().isNumeric()).toList();
    int name = naming.isEmpty() ? columns.get(0) : nameColumn(table, naming, shown, cells);
    int variation =
        naming.stream()
            .filter(at -> at > name && table.columns().get(at).id().equals("variation"))
            .findFirst()
            .orElse(-1);
    List<Heading> headings = new ArrayList<>();
    List<Row> rows = shown.stream().map(row -> new Row(new ArrayList<>())).toList();
    for (int at : columns) {
      TableColumn column = table.columns().get(at);
      String width = width(column, shown, at, cells) + (at == variation ? " variation-column" : "");
      headings.add(
          new Heading(
              heading(table, at, cells), style(column) + (at == name ? " name" : "") + width));
      double most = shown.stream().mapToDouble(row -> row.number(at)).max().orElse(0);
      for (int index = 0; index < shown.size(); index++) {
        Table.Row row = shown.get(index);
        Cell cell = cell(column, row, at, most, cells).with(width);
        if (at == name) {
          String title = naming.isEmpty() ? cell.text() : rowTitle(table, naming, row, cells);
          cell =
              cell.asName(
                  variation < 0 ? null : cells.words(row.at(variation)),
                  games.link(row, Card.joined(cells.words(table.title()), title)));
        } else if (restsOnFew(table, row, at)) {
          cell = cell.with(" faint");
        }
        rows.get(index).cells().add(cell);
      }
    }
    return new Grid(headings, rows, cut(table, rows.size(), table.rows().size(), cells), null);
  }

  /** Says where the rows that the page lacks are, or else that the table itself was cut. */
  static @Nullable String cut(Table table, int shown, int held, CellText cells) {
    String cut = cells.cut(shown, held);
    return cut == null
        ? cells.cut(table.rows().size(), table.totalRows())
        : cells.words(
            Phrase.of(
                "The page has {0} rows, and searches only those. The rest are in {1}.csv.",
                "La página tiene {0} filas y solo busca en ellas. Las demás están en {1}.csv.",
                cut,
                table.id()));
  }

  /** Whether a cell is a rate on too few cases to be believed. */
  static boolean restsOnFew(Table table, Table.Row row, int at) {
    TableColumn column = table.columns().get(at);
    if (column.base() != null) {
      return row.number(table.indexOf(column.base())) < TableColumn.ENOUGH_CASES;
    }
    int results =
        table.columns().stream().map(TableColumn::kind).toList().indexOf(TableColumn.Kind.RESULTS);
    return switch (column.kind()) {
      case RESULTS -> finished(row, at) < TableColumn.ENOUGH_CASES;
      case SCORE, DIFFERENCE -> results >= 0 && finished(row, results) < TableColumn.ENOUGH_CASES;
      default -> false;
    };
  }

  /** The variable by which a bar is drawn or a cell is shaded. */
  static String part(double value, double most) {
    return "--part:" + (most == 0 ? 0 : Numbers.rounded(value / most));
  }

  /**
   * The column that stays in view and leads to each row's games: the first that tells the rows of a
   * colour apart, or else the wordiest that has no gaps.
   */
  private static int nameColumn(
      Table table, List<Integer> naming, List<Table.Row> rows, CellText cells) {
    boolean startsWithColor = table.columns().get(naming.get(0)).id().equals("color");
    int wordiest = naming.get(0);
    long mostLetters = 0;
    for (int at : naming) {
      Set<String> names = new HashSet<>();
      long letters = 0;
      for (Table.Row row : rows) {
        names.add(
            (startsWithColor ? cells.words(row.at(naming.get(0))) : "") + cells.words(row.at(at)));
        letters += row.at(at) == null ? Integer.MIN_VALUE : cells.words(row.at(at)).length();
      }
      if (letters > 0 && names.size() == rows.size()) {
        return at;
      }
      wordiest = letters > mostLetters ? at : wordiest;
      mostLetters = Math.max(mostLetters, letters);
    }
    return wordiest;
  }

  /** A class by which a narrow screen leaves long text room enough, and breaks no short text. */
  private static String width(TableColumn column, List<Table.Row> rows, int at, CellText cells) {
    int letters =
        column.kind().isNumeric()
            ? 0
            : rows.stream().mapToInt(row -> cells.words(row.at(at)).length()).max().orElse(0);
    return letters > PROSE_LETTERS
        ? " prose"
        : letters > LONG_LETTERS ? " long" : letters > 0 ? " whole" : "";
  }

  private static String rowTitle(Table table, List<Integer> naming, Table.Row row, CellText cells) {
    return Card.joined(
        naming.stream()
            .filter(at -> !table.columns().get(at).id().equals("definition"))
            .map(at -> cells.words(row.at(at)))
            .toArray(String[]::new));
  }

  private static double finished(Table.Row row, int results) {
    return row.number(results) + row.number(results + 1) + row.number(results + 2);
  }

  private static String heading(Table table, int at, CellText cells) {
    int span = table.columns().get(at).kind() == TableColumn.Kind.RESULTS ? 3 : 1;
    return String.join(
        " / ",
        table.columns().subList(at, at + span).stream().map(c -> cells.words(c.title())).toList());
  }

  private static String style(TableColumn column) {
    return switch (column.kind()) {
      case TEXT, LABEL -> "text";
      case COUNT, NUMBER, DECIMAL, POINTS, PERCENT -> "n";
      case SHARE -> "share";
      case DIFFERENCE -> "n difference";
      case RESULTS -> "results";
      case SCORE -> "score";
    };
  }

  private static Cell cell(TableColumn column, Table.Row row, int at, double most, CellText cells) {
    String text = StringUtils.abbreviate(cells.text(column, row.at(at)), "…", LONGEST_TEXT);
    if (!(row.at(at) instanceof Number value)) {
      return Cell.plain(text, column.kind().isNumeric() ? "n" : "text", null);
    }
    return switch (column.kind()) {
      case SHARE ->
          new Cell(text, "share", value, part(value.doubleValue(), most), null, null, List.of());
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

  private static Cell score(TableColumn column, Table.Row row, int at, CellText cells) {
    double low = row.number(at + 1);
    double high = row.number(at + 2);
    return new Cell(
        cells.text(column, row.at(at)),
        "score",
        row.at(at),
        "--low:" + low + ";--high:" + high + ";--at:" + row.number(at),
        Numbers.text(low, 1, cells.language()) + "–" + Numbers.text(high, 1, cells.language()),
        null,
        List.of());
  }

  private static Cell results(Table.Row row, int at, CellText cells) {
    double games = finished(row, at);
    List<Segment> segments = new ArrayList<>();
    List<String> counts = new ArrayList<>();
    for (int index = 0; index < 3; index++) {
      double count = row.number(at + index);
      counts.add(Numbers.text(count, 0, cells.language()));
      if (count > 0) {
        long percent = Math.round(100 * count / games);
        String label = percent >= LEAST_LABELLED_PERCENT ? percent + "%" : "";
        segments.add(new Segment((long) count, label, index));
      }
    }
    Double order = games == 0 ? null : Numbers.rounded(row.number(at) / games);
    return new Cell("", "results", order, null, String.join(" / ", counts), null, segments);
  }
}
