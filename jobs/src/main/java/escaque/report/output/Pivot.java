package escaque.report.output;

import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A long table turned into series over categories, for a chart or a shaded grid. */
final class Pivot {
  private static final int MAX_CHART_SERIES = 8;
  private static final int MAX_GRID_SERIES = 150;
  private static final int MAX_RATE_POINTS = 30;
  private static final int CROSS_TABLE_SIZE = 12;

  /** A rate that rests on fewer cases than this is shaded more faintly. */
  private static final double FULL_SHADE_COUNT = 30;

  /** A rate on less than this part of the largest base is noise, which would flatten a chart. */
  private static final double LEAST_BASE = 0.002;

  private final Table table;
  private final Cells cells;
  private final TableColumn value;
  private final int valueIndex;
  private final Map<String, List<Table.Row>> categories = new LinkedHashMap<>();
  private final Map<String, Map<String, Table.Row>> series = new LinkedHashMap<>();

  /** The view's fields are the series, if there are several, then the category and the value. */
  Pivot(Table table, Cells cells) {
    this.table = table;
    this.cells = cells;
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

  /** What the page's script hands to the chart library. */
  String chart() {
    List<List<String>> points = points();
    List<Object> lines = new ArrayList<>();
    for (String name : series.keySet().stream().limit(MAX_CHART_SERIES).toList()) {
      List<Double> values = points.stream().map(point -> valueAt(name, point)).toList();
      lines.add(List.of(name, values, values.stream().map(v -> cells.text(value, v)).toList()));
    }
    List<String> labels =
        points.stream()
            .map(
                point ->
                    point.get(0) + (point.size() == 1 ? "" : "–" + point.get(point.size() - 1)))
            .toList();
    boolean isPercent =
        value.kind() == TableColumn.Kind.PERCENT || value.kind() == TableColumn.Kind.SHARE;
    return JsonFile.compact(List.of(labels, lines, isPercent ? "%" : ""));
  }

  Grid grid() {
    boolean isCross = table.view().shape() == View.Shape.CROSS_TABLE;
    List<String> shown =
        categories.keySet().stream().limit(isCross ? CROSS_TABLE_SIZE : Grid.MAX_ROWS).toList();
    int limit = shown.size() > 20 ? MAX_CHART_SERIES : isCross ? 16 : MAX_GRID_SERIES;
    List<String> names = series.keySet().stream().limit(limit).toList();
    List<Grid.Heading> headings = new ArrayList<>();
    TableColumn first = table.column(table.view().fields().get(0));
    headings.add(new Grid.Heading(cells.words(first.title()), "text"));
    shown.forEach(category -> headings.add(new Grid.Heading(category, "heat")));
    List<Grid.Row> rows = new ArrayList<>();
    for (String name : names) {
      Map<String, Table.Row> line = series.getOrDefault(name, Map.of());
      List<Grid.Cell> row = new ArrayList<>(List.of(Grid.Cell.plain(name, "text", null)));
      for (String category : shown) {
        List<Table.Row> column = categories.getOrDefault(category, List.of());
        Collection<Table.Row> peers =
            isCross ? column.stream().limit(limit).toList() : line.values();
        row.add(cell(line.get(category), peers));
      }
      rows.add(new Grid.Row(row, false));
    }
    return new Grid(headings, rows, Grid.omitted(table, series.size() - rows.size(), cells));
  }

  /** The categories behind each point. Rates over many years are pooled, to show their trend. */
  private List<List<String>> points() {
    List<String> all = new ArrayList<>(categories.keySet());
    if (table.view().base() == null) {
      return all.stream().map(List::of).toList();
    }
    if (all.size() > 1) {
      all.remove(cells.words(Label.UNKNOWN));
    }
    int pooled = 1 + (all.size() - 1) / MAX_RATE_POINTS;
    List<List<String>> points = new ArrayList<>();
    for (int from = 0; from < all.size(); from += pooled) {
      points.add(all.subList(from, Math.min(all.size(), from + pooled)));
    }
    double least = LEAST_BASE * points.stream().mapToDouble(this::weight).max().orElse(0);
    return points.stream().filter(point -> weight(point) >= least).toList();
  }

  private double valueAt(String name, List<String> point) {
    double sum = 0;
    for (String category : point) {
      Table.Row row = series.getOrDefault(name, Map.of()).get(category);
      sum += row == null ? 0 : row.number(valueIndex) * weight(List.of(category));
    }
    return Numbers.rounded(sum / weight(point));
  }

  private double weight(List<String> point) {
    String base = table.view().base();
    return point.stream()
        .map(category -> categories.getOrDefault(category, List.of()))
        .mapToDouble(rows -> base == null ? 1 : highest(rows, table.indexOf(base)))
        .sum();
  }

  private static double highest(Collection<Table.Row> rows, int index) {
    return rows.stream().mapToDouble(row -> row.number(index)).max().orElse(0);
  }

  private Grid.Cell cell(Table.@Nullable Row row, Collection<Table.Row> peers) {
    if (row == null || row.number(valueIndex) == 0) {
      return Grid.Cell.plain("·", "heat", 0);
    }
    Object figure = row.at(valueIndex);
    double shade = shade(row, peers);
    String style = shade < 0 ? "heat cold" : "heat";
    return new Grid.Cell(
        cells.text(value, figure),
        style,
        figure,
        Grid.part(Math.abs(shade), 1),
        tip(row),
        List.of());
  }

  /** From -1 to 1: a count against the highest, or a rate against its peers' median. */
  private double shade(Table.Row row, Collection<Table.Row> peers) {
    if (value.kind() == TableColumn.Kind.COUNT) {
      return row.number(valueIndex) / highest(peers, valueIndex);
    }
    double[] rates =
        peers.stream()
            .mapToDouble(peer -> peer.number(valueIndex))
            .filter(rate -> rate > 0)
            .sorted()
            .toArray();
    double median = (rates[rates.length / 2] + rates[(rates.length - 1) / 2]) / 2;
    double doublings = Math.log(row.number(valueIndex) / median) / Math.log(2);
    int count =
        table.columns().stream().map(TableColumn::kind).toList().indexOf(TableColumn.Kind.COUNT);
    return Math.max(-1, Math.min(1, doublings)) * Math.min(1, row.number(count) / FULL_SHADE_COUNT);
  }

  /** The figures behind a cell. */
  private String tip(Table.Row row) {
    StringJoiner tip = new StringJoiner(" · ");
    for (TableColumn column : table.columns()) {
      if (column.kind() == TableColumn.Kind.SCORE
          || (column.kind() == TableColumn.Kind.COUNT && column.isShown())) {
        tip.add(cells.words(column.title()) + ": " + cells.text(table, row, column.id()));
      }
    }
    return tip.toString();
  }
}
