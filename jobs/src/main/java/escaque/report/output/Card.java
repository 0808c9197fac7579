package escaque.report.output;

import escaque.report.figures.Line;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.rules.Square;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** What the template needs to draw one table. */
final class Card {
  private final Report.Chapter chapter;
  private final Table table;
  private final Cells cells;

  record Fact(String title, String text) {}

  record Spot(String name, String shade, String text) {}

  /** An example game; it has no steps if it has no board. */
  record Game(String headline, List<Fact> facts, @Nullable Origin origin, @Nullable String steps) {}

  /** Where a game came from; {@code link} is its Site tag, if that is a web address. */
  record Origin(String players, String occasion, String place, @Nullable String link) {}

  record Exhibit(
      String name,
      String definition,
      String share,
      String count,
      String asMainName,
      List<Game> games) {}

  private Card(Report.Chapter chapter, Table table, Cells cells) {
    this.chapter = chapter;
    this.table = table;
    this.cells = cells;
  }

  static Map<String, Object> of(Report.Chapter chapter, Table table, Cells cells) {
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
      card.putAll(new Card(chapter, table, cells).body());
    }
    return card;
  }

  private Map<String, Object> body() {
    View view = table.view();
    return switch (view.shape()) {
      case TABLE, NONE -> Map.of("grid", Grid.of(table, cells));
      case TILES -> Map.of("tiles", tiles());
      case COLUMNS, LINES -> {
        Pivot pivot = new Pivot(table, cells);
        Grid figures = view.fields().size() == 2 ? Grid.of(table, cells) : pivot.grid();
        yield Map.of("chart", pivot.chart(), "figures", figures);
      }
      case MATRIX, CROSS_TABLE ->
          Map.of(
              "grid",
              new Pivot(table, cells).grid(),
              "hasKey",
              table.column(view.fields().get(2)).kind() != TableColumn.Kind.COUNT);
      case HEAT_MAP -> Map.of("heatMap", Map.of("spots", spots()));
      case GAMES, DIAGRAMS ->
          Map.of(
              "viewer", Map.of("games", table.rows().stream().map(r -> game(table, r)).toList()));
      case GALLERY ->
          Map.of("gallery", Map.of("exhibits", exhibits()), "figures", Grid.of(table, cells));
      case EXPLORER ->
          Map.of("explorer", Boards.explorer(table, chapter.table(view.fields().get(0)), cells));
    };
  }

  private List<Fact> tiles() {
    return facts(table, table.rows().get(0), table.columns().stream().filter(TableColumn::isShown));
  }

  private List<Fact> facts(Table source, Table.Row row, Stream<TableColumn> columns) {
    return columns
        .filter(column -> row.at(column.id()) != null)
        .map(column -> new Fact(cells.words(column.title()), cells.text(source, row, column.id())))
        .toList();
  }

  /**
   * The squares from a8 to h1. The shade grows as a root, or one hot square would hide the rest.
   */
  private List<Spot> spots() {
    String value = table.view().fields().get(1);
    int at = table.indexOf(value);
    double most = table.rows().stream().mapToDouble(row -> row.number(at)).max().orElse(0);
    Map<String, Table.Row> bySquare = new HashMap<>();
    table
        .rows()
        .forEach(row -> bySquare.put(cells.words(row.at(table.view().fields().get(0))), row));
    List<Spot> spots = new ArrayList<>();
    for (int index = 0; index < 64; index++) {
      String name = Square.name(index ^ 56);
      Table.Row row = bySquare.get(name);
      String shade = Grid.part(row == null ? 0 : Math.sqrt(row.number(at)), Math.sqrt(most));
      spots.add(new Spot(name, shade, row == null ? "" : cells.text(table, row, value)));
    }
    return spots;
  }

  private List<Exhibit> exhibits() {
    Table examples = chapter.table(table.view().fields().get(0));
    List<Exhibit> exhibits = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      exhibits.add(
          new Exhibit(
              cells.words(row.at(0)),
              cells.words(row.at("definition")),
              cells.text(table, row, "share"),
              cells.text(table, row, "mates"),
              cells.text(table, row, "main_name"),
              examples.rows().stream()
                  .filter(example -> Objects.equals(example.at(0), row.at(0)))
                  .map(example -> game(examples, example))
                  .toList()));
    }
    return exhibits;
  }

  private Game game(Table source, Table.Row row) {
    List<String> fields = source.view().fields();
    return new Game(
        fields.isEmpty() ? "" : cells.words(row.at(fields.get(0))),
        facts(source, row, fields.stream().skip(1).map(source::column)),
        source.columns().stream().anyMatch(column -> column.id().equals("file"))
            ? origin(row)
            : null,
        row.at("moves") instanceof Line line ? Boards.game(line, cells.language()) : null);
  }

  private Origin origin(Table.Row row) {
    String site = cells.words(row.at("site"));
    boolean isLink = site.matches("https?://[\\w.-]+(/[\\w./#?=&%-]*)?");
    String players = player(row, "white") + " – " + player(row, "black");
    return new Origin(
        players.equals("? – ?") ? "" : players,
        Stream.of(
                row.at("event"),
                isLink ? null : site,
                cells.words(row.at("date")).replace(".??", ""))
            .map(cells::words)
            .filter(words -> !words.isEmpty() && !words.startsWith("?"))
            .collect(Collectors.joining(" · ")),
        cells.words(
            Phrase.of(
                "{0}, game {1}, line {2}",
                "{0}, partida {1}, línea {2}",
                FilenameUtils.getName(cells.words(row.at("file"))),
                cells.words(row.at("game")),
                cells.words(row.at("line")))),
        isLink ? site : null);
  }

  private String player(Table.Row row, String color) {
    Object rating = row.at(color + "_elo");
    String name = cells.words(row.at(color));
    return (name.isEmpty() ? "?" : name) + (rating == null ? "" : " (" + rating + ")");
  }
}
