package escaque.report.page;

import escaque.report.figures.CellText;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A long table turned into series over categories, for a chart or a shaded grid. */
final class Pivot {
  /** More cells would make the page slow to open. */
  private static final int MAX_CELLS = 12_000;

  /** The style sheet prints this many columns of figures. */
  private static final int PRINTED_COLUMNS = 14;

  /** A rate that rests on fewer cases than this is shaded more faintly. */
  private static final double FULL_SHADE_COUNT = 30;

  final Table table;
  final TableColumn value;
  final int valueIndex;
  final Map<String, List<Table.Row>> categories = new LinkedHashMap<>();
  final Map<String, Map<String, Table.Row>> series = new LinkedHashMap<>();

  private final CellText cells;
  private final PageGames games;

  /** The view's fields are the series, if there are several, then the category and the value. */
  Pivot(Table table, CellText cells, PageGames games) {
    this.table = table;
    this.cells = cells;
    this.games = games;
    List<String> fields = table.view().fields();
    value = table.column(fields.get(fields.size() - 1));
    valueIndex = table.indexOf(value.id());
    for (Table.Row row : table.rows()) {
      String name =
          fields.size() == 2 ? cells.words(value.title()) : cells.text(table, row, fields.get(0));
      String category = cells.text(table, row, fields.get(fields.size() - 2));
      categories.computeIfAbsent(category, key -> new ArrayList<>()).add(row);
      series.computeIfAbsent(name, key -> new LinkedHashMap<>()).put(category, row);
    }
  }

  static double highest(Collection<Table.Row> rows, int index) {
    return rows.stream().mapToDouble(row -> row.number(index)).max().orElse(0);
  }

  Grid grid() {
    boolean isByColumn = table.view().shape() == View.Shape.MATRIX_BY_COLUMN;
    List<Grid.Heading> headings = new ArrayList<>();
    TableColumn first = table.column(table.view().fields().get(0));
    headings.add(new Grid.Heading(cells.words(first.title()), "text name"));
    categories.keySet().forEach(category -> headings.add(new Grid.Heading(category, "heat")));
    Map<String, Double> usualByCategory = new HashMap<>();
    categories.forEach((category, rows) -> usualByCategory.put(category, usual(rows)));
    List<Grid.Row> rows = new ArrayList<>();
    for (String name : series.keySet().stream().limit(MAX_CELLS / categories.size() + 1).toList()) {
      Map<String, Table.Row> line = series.getOrDefault(name, Map.of());
      double usualInRow = usual(line.values());
      List<Grid.Cell> row = new ArrayList<>(List.of(Grid.Cell.plain(name, "text name", null)));
      for (String category : categories.keySet()) {
        double usual = isByColumn ? usualByCategory.getOrDefault(category, 0.0) : usualInRow;
        row.add(cell(line.get(category), usual, Card.joined(name, category)));
      }
      rows.add(new Grid.Row(row));
    }
    return new Grid(headings, rows, Grid.cut(table, rows.size(), series.size(), cells), printCut());
  }

  private @Nullable String printCut() {
    String cut = cells.cut(PRINTED_COLUMNS, categories.size());
    return cut == null
        ? null
        : cells.words(
            Phrase.of(
                "{0} columns. The rest are on screen and in {1}.csv.",
                "{0} columnas. Las demás están en pantalla y en {1}.csv.", cut, table.id()));
  }

  /** What cells are shaded against: the highest of counts, or the median of rates. */
  private double usual(Collection<Table.Row> peers) {
    double[] figures =
        peers.stream()
            .mapToDouble(peer -> peer.number(valueIndex))
            .filter(figure -> figure > 0)
            .sorted()
            .toArray();
    if (figures.length == 0 || value.kind() == TableColumn.Kind.COUNT) {
      return highest(peers, valueIndex);
    }
    return (figures[figures.length / 2] + figures[(figures.length - 1) / 2]) / 2;
  }

  private Grid.Cell cell(Table.@Nullable Row row, double usual, String title) {
    if (row == null || row.at(valueIndex) == null) {
      return Grid.Cell.plain("", "heat", null);
    }
    if (row.number(valueIndex) == 0 && value.kind() != TableColumn.Kind.SCORE) {
      return Grid.Cell.plain("·", "heat", 0);
    }
    Object figure = row.at(valueIndex);
    double shade = shade(row, usual);
    return new Grid.Cell(
        cells.text(value, figure),
        (shade < 0 ? "heat cold" : "heat")
            + (Grid.restsOnFew(table, row, valueIndex) ? " faint" : ""),
        figure,
        shade == 0 ? null : Grid.part(Math.abs(shade), 1),
        detail(row),
        games.link(row, title),
        List.of());
  }

  /** From -1 to 1. A rate of twice the usual is fully shaded. */
  private double shade(Table.Row row, double usual) {
    double figure = row.number(valueIndex);
    if (figure <= 0 || value.kind() == TableColumn.Kind.COUNT) {
      return figure <= 0 ? 0 : figure / usual;
    }
    double doublings = Math.log(figure / usual) / Math.log(2);
    int count =
        table.columns().stream().map(TableColumn::kind).toList().indexOf(TableColumn.Kind.COUNT);
    double trust = count < 0 ? 1 : Math.min(1, row.number(count) / FULL_SHADE_COUNT);
    return Math.max(-1, Math.min(1, doublings)) * trust;
  }

  /** The columns whose figures stand under each cell's own. */
  List<TableColumn> details() {
    return Stream.of(TableColumn.Kind.COUNT, TableColumn.Kind.SCORE)
        .filter(kind -> kind != value.kind())
        .flatMap(
            kind ->
                table.columns().stream()
                    .filter(column -> column.kind() == kind && column.isShown())
                    .limit(1))
        .toList();
  }

  /**
   * The figures under a cell. A score on a handful of games is left out, because this small text
   * cannot also be drawn pale.
   */
  private @Nullable String detail(Table.Row row) {
    List<String> figures = new ArrayList<>();
    for (TableColumn column : details()) {
      figures.add(cells.text(table, row, column.id()));
      if (column.kind() == TableColumn.Kind.COUNT
          && row.number(table.indexOf(column.id())) < TableColumn.ENOUGH_CASES) {
        break;
      }
    }
    return figures.isEmpty() ? null : String.join(" · ", figures);
  }
}
