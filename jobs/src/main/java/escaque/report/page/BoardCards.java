package escaque.report.page;

import escaque.pgn.Game;
import escaque.pgn.score.GameDate;
import escaque.report.figures.CellText;
import escaque.report.figures.GameAt;
import escaque.report.figures.Line;
import escaque.report.figures.ListedGame;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.html.Diagram;
import escaque.report.html.GameOrigin;
import escaque.report.html.OfflinePage;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The contents of the cards whose rows are games or positions. */
record BoardCards(CellText cells, PageGames games) {
  /** A game to step through; it has no score if it has no board. */
  record Choice(
      String headline,
      List<Card.Fact> facts,
      @Nullable GameOrigin origin,
      @Nullable String score,
      @Nullable Link link) {}

  /** A diagram with its caption. */
  record Exhibit(
      String name,
      List<Card.Fact> facts,
      String definition,
      @Nullable Diagram diagram,
      @Nullable GameOrigin origin,
      @Nullable Link link) {}

  record Link(String address, String text) {}

  List<Choice> choices(Table table) {
    List<Choice> choices = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      String headline = headline(table, row);
      choices.add(
          new Choice(
              headline,
              facts(table, row),
              origin(table, row),
              row.at("moves") instanceof Line line
                  ? OfflinePage.json(ScoreSheet.of(line, cells.language()))
                  : null,
              link(row, headline)));
    }
    return choices;
  }

  /** A diagram for each row, from the first of the examples that share its first column. */
  List<Exhibit> gallery(Table table, Table examples) {
    List<TableColumn> figures =
        table.columns().stream()
            .filter(c -> c.isShown() && c.kind().isNumeric())
            // The gallery is ranked by all mates, so the count by main name would confuse.
            .filter(c -> !c.id().equals("main_name"))
            .toList();
    List<Exhibit> exhibits = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      String name = cells.words(row.at(0));
      Table.Row example =
          examples.rows().stream()
              .filter(other -> Objects.equals(other.at(0), row.at(0)))
              .findFirst()
              .orElse(null);
      Link link = link(row, name);
      if (link != null && example != null && !example.links().places().isEmpty()) {
        long game = example.links().places().get(0).game();
        link = new Link(link.address() + "&game=" + game, link.text());
      }
      exhibits.add(
          new Exhibit(
              name,
              Card.facts(table, row, figures, cells),
              cells.words(row.at("definition")),
              example != null && example.at("moves") instanceof Line line
                  ? Diagram.after(line, cells.language())
                  : null,
              example == null ? null : origin(examples, example),
              link));
    }
    return exhibits;
  }

  /** For each row, the position before the move that it leads to. */
  List<Exhibit> diagrams(Table table) {
    List<Exhibit> exhibits = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      GameAt place = row.links().places().get(0);
      ListedGame listed = Objects.requireNonNull(games.at(place));
      Game game = games.read(listed);
      int before = place.ply() - 1;
      Diagram diagram =
          Diagram.before(game.positionAfter(before), game.move(before), cells.language());
      GameOrigin origin = games.origin(listed, game);
      String name = headline(table, row);
      Link link = link(row, Card.joined(cells.words(table.title()), name));
      exhibits.add(new Exhibit(name, facts(table, row), "", diagram, origin, link));
    }
    return exhibits;
  }

  private String headline(Table table, Table.Row row) {
    return cells.words(row.at(table.view().fields().get(0)));
  }

  private List<Card.Fact> facts(Table table, Table.Row row) {
    List<TableColumn> columns = table.view().fields().stream().skip(1).map(table::column).toList();
    return Card.facts(table, row, columns, cells);
  }

  private @Nullable Link link(Table.Row row, String title) {
    String address = games.link(row, title);
    Phrase text =
        row.links().total() == 1
            ? new Phrase("Open the game", "Abrir la partida")
            : new Phrase("Open the games", "Abrir las partidas");
    return address == null ? null : new Link(address, cells.words(text));
  }

  private @Nullable GameOrigin origin(Table table, Table.Row row) {
    if (table.columns().stream().noneMatch(column -> column.id().equals("file"))) {
      return null;
    }
    Phrase place =
        GameOrigin.place(
            cells.words(row.at("file")),
            (long) row.number(table.indexOf("game")),
            (long) row.number(table.indexOf("line")));
    return GameOrigin.of(
        GameOrigin.player(
            cells.words(row.at("white")), (int) row.number(table.indexOf("white_elo"))),
        GameOrigin.player(
            cells.words(row.at("black")), (int) row.number(table.indexOf("black_elo"))),
        cells.words(row.at("event")),
        cells.words(row.at("site")),
        GameDate.parse(cells.words(row.at("date"))),
        cells.words(place));
  }
}
