package escaque.report.page;

import escaque.report.figures.CellText;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.rules.Square;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the template needs to draw one table. */
record Card(Report.Chapter chapter, Table table, CellText cells, PageGames games) {
  private static final int SQUARES = 64;

  record Fact(String title, String text) {}

  record Spot(String name, String shade, String text, @Nullable String link) {}

  static List<Fact> facts(Table table, Table.Row row, List<TableColumn> columns, CellText cells) {
    return columns.stream()
        .filter(column -> row.at(column.id()) != null)
        .map(column -> new Fact(cells.words(column.title()), cells.text(table, row, column.id())))
        .toList();
  }

  /** The parts that are not empty, on one line. */
  static String joined(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }

  Map<String, Object> contents() throws IOException {
    Map<String, Object> card = new HashMap<>();
    card.put("id", table.id());
    card.put("title", cells.words(table.title()));
    card.put("isWide", table.view().isWide());
    if (table.rows().isEmpty()) {
      card.put("shape", "empty");
      card.put("empty", cells.words(table.whenEmpty()));
    } else {
      card.put("shape", table.view().shape().name().toLowerCase(Locale.ROOT));
      card.put("note", cells.words(table.note()));
      card.putAll(body());
    }
    return card;
  }

  private Map<String, Object> body() throws IOException {
    View view = table.view();
    BoardCards boards = new BoardCards(cells, games);
    String cut = cells.words(cells.cut(table.rows().size(), table.totalRows()));
    return switch (view.shape()) {
      case TABLE, NONE -> Map.of("grid", Grid.of(table, cells, games));
      case TILES -> {
        List<TableColumn> shown = table.columns().stream().filter(TableColumn::isShown).toList();
        yield Map.of("tiles", facts(table, table.rows().get(0), shown, cells));
      }
      case COLUMNS, LINES -> {
        Pivot pivot = new Pivot(table, cells, games);
        Chart chart = new Chart(pivot, cells);
        Grid figures = view.fields().size() == 2 ? Grid.of(table, cells, games) : pivot.grid();
        yield Map.of(
            "chart", chart.json(), "cardCut", cells.words(chart.cut()), "figures", figures);
      }
      case MATRIX, MATRIX_BY_COLUMN -> {
        Pivot pivot = new Pivot(table, cells, games);
        String[] details =
            pivot.details().stream().map(c -> cells.words(c.title())).toArray(String[]::new);
        yield Map.of(
            "grid", pivot.grid(),
            "details", joined(details),
            "hasKey", pivot.value.kind() != TableColumn.Kind.COUNT);
      }
      case HEAT_MAP -> Map.of("heatMap", Map.of("spots", spots()));
      case GAMES -> Map.of("viewer", Map.of("choices", boards.choices(table)), "cardCut", cut);
      case DIAGRAMS ->
          Map.of("gallery", Map.of("exhibits", boards.diagrams(table)), "cardCut", cut);
      case GALLERY ->
          Map.of(
              "gallery",
              Map.of("exhibits", boards.gallery(table, chapter.table(view.fields().get(0)))),
              "figures",
              Grid.of(table, cells, games));
      case EXPLORER ->
          Map.of(
              "explorer",
              new ExplorerGraph(table, chapter.table(view.fields().get(0)), cells, games).packed());
    };
  }

  /**
   * The squares from a8 to h1. The shade follows the square root, or the commonest square would
   * leave the rest blank.
   */
  private List<Spot> spots() {
    String value = table.view().fields().get(1);
    int at = table.indexOf(value);
    double most = Pivot.highest(table.rows(), at);
    Map<String, Table.Row> bySquare = new HashMap<>();
    table
        .rows()
        .forEach(row -> bySquare.put(cells.words(row.at(table.view().fields().get(0))), row));
    List<Spot> spots = new ArrayList<>();
    for (int index = 0; index < SQUARES; index++) {
      String name = Square.name(index ^ 56);
      Table.Row row = bySquare.get(name);
      spots.add(
          row == null
              ? new Spot(name, Grid.part(0, 0), "", null)
              : new Spot(
                  name,
                  Grid.part(Math.sqrt(row.number(at)), Math.sqrt(most)),
                  cells.text(table, row, value),
                  games.link(row, joined(cells.words(table.title()), name))));
    }
    return spots;
  }
}
