package escaque.report.page;

import escaque.report.figures.CellText;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.html.OfflinePage;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The points of a column or line chart. */
final class Chart {
  private static final int MAX_RATE_POINTS = 36;

  /** A rate on less than this part of the largest base is noise, which would flatten a chart. */
  private static final double LEAST_BASE = 0.002;

  /**
   * What the page's script hands to the chart library.
   *
   * @param startsAtZero false for figures such as ratings, whose zero means nothing
   */
  record Plot(
      List<String> labels,
      List<Series> series,
      String unit,
      boolean startsAtZero,
      boolean hasKey) {}

  /** A null point is a gap. */
  record Series(String name, List<@Nullable Point> points) {}

  record Point(double value, String text, @Nullable Boolean isFaint) {}

  private final Pivot pivot;
  private final Table table;
  private final CellText cells;
  private final @Nullable String base;

  /** The categories behind each point. Rates over many years are pooled, to show their trend. */
  private final List<List<String>> spans = new ArrayList<>();

  private final double leastWeight;

  Chart(Pivot pivot, CellText cells) {
    this.pivot = pivot;
    this.table = pivot.table;
    this.cells = cells;
    base = table.view().base() != null ? table.view().base() : pivot.value.base();
    List<String> all = new ArrayList<>(pivot.categories.keySet());
    if (base != null && all.size() > 1) {
      all.remove(cells.words(Label.UNKNOWN));
    }
    int pooled = base == null ? 1 : 1 + (all.size() - 1) / MAX_RATE_POINTS;
    for (int from = 0; from < all.size(); from += pooled) {
      spans.add(all.subList(from, Math.min(all.size(), from + pooled)));
    }
    leastWeight = LEAST_BASE * spans.stream().mapToDouble(this::weight).max().orElse(0);
  }

  String json() {
    int[] drawn =
        IntStream.range(0, spans.size())
            .filter(at -> weight(spans.get(at)) >= leastWeight)
            .toArray();
    List<List<String>> axis = spans.subList(drawn[0], drawn[drawn.length - 1] + 1);
    List<Series> series = new ArrayList<>();
    pivot.series.forEach(
        (name, rows) -> {
          List<@Nullable Point> points = new ArrayList<>();
          axis.forEach(span -> points.add(weight(span) < leastWeight ? null : point(rows, span)));
          series.add(new Series(name, points));
        });
    List<String> labels =
        axis.stream()
            .map(
                span ->
                    span.get(0)
                        + (span.size() == 1
                            ? ""
                            : (span.get(0).contains("-") ? " – " : "–")
                                + span.get(span.size() - 1)))
            .toList();
    TableColumn.Kind kind = pivot.value.kind();
    boolean isPercent =
        kind == TableColumn.Kind.PERCENT
            || kind == TableColumn.Kind.SHARE
            || kind == TableColumn.Kind.SCORE;
    return OfflinePage.json(
        new Plot(
            labels,
            series,
            isPercent ? "%" : "",
            kind != TableColumn.Kind.NUMBER,
            table.view().fields().size() > 2));
  }

  /** Says how many of the points are drawn, if not all. */
  @Nullable String cut() {
    long points = spans.stream().filter(span -> weight(span) > 0).count();
    long drawn = spans.stream().filter(s -> weight(s) > 0 && weight(s) >= leastWeight).count();
    String cut = cells.cut(drawn, points);
    return cut == null
        ? null
        : cells.words(
            Phrase.of(
                "{0} points are drawn; the others rest on too little, and are among the figures.",
                "Se dibujan {0} puntos; los demás se basan en muy poco y están en las cifras.",
                cut));
  }

  /** The mean of a series over some categories, each weighed by its base. */
  private @Nullable Point point(Map<String, Table.Row> rows, List<String> span) {
    TableColumn.Kind kind = pivot.value.kind();
    boolean absentIsZero =
        kind == TableColumn.Kind.COUNT
            || kind == TableColumn.Kind.SHARE
            || pivot.value.id().equals(SharedColumns.PLAIN_SHARE.id());
    double sum = 0;
    double total = 0;
    boolean isFaint = true;
    for (String category : span) {
      Table.Row row = rows.get(category);
      if (row == null) {
        total += absentIsZero ? weight(List.of(category)) : 0;
      } else if (row.at(pivot.valueIndex) != null) {
        double weight = base == null ? 1 : row.number(table.indexOf(base));
        sum += row.number(pivot.valueIndex) * weight;
        total += weight;
        isFaint &= Grid.restsOnFew(table, row, pivot.valueIndex);
      }
    }
    if (total == 0) {
      return null;
    }
    double mean = Numbers.rounded(sum / total);
    Object figure = kind == TableColumn.Kind.NUMBER ? (Object) Math.round(mean) : (Object) mean;
    isFaint =
        kind != TableColumn.Kind.NUMBER
            && (base == null ? isFaint && sum > 0 : total < TableColumn.ENOUGH_CASES);
    return new Point(mean, cells.text(pivot.value, figure), isFaint ? Boolean.TRUE : null);
  }

  private double weight(List<String> span) {
    return span.stream()
        .map(category -> pivot.categories.getOrDefault(category, List.of()))
        .mapToDouble(rows -> base == null ? 1 : Pivot.highest(rows, table.indexOf(base)))
        .sum();
  }
}
