package escaque.report.matches;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.analysis.search.Match;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.Shortlist;
import escaque.report.figures.GameLinks;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.GameHeader;
import escaque.report.game.PlayedMove;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The counters of the search section.
 *
 * @param bySide by the colour for which a game matched, and seen from that side
 */
public record MatchCounters(
    CounterMap<Integer, GameGroup> bySide, CountGrid byMoveNumber, Shortlist<Found> found)
    implements SectionCounters {
  /** How many matches a report lists if the page cannot hold every game. */
  private static final int BEST = 1000;

  private static final TableColumn SIDE =
      TableColumn.of(LABEL, "side", "Matched for", "A favor de");

  /**
   * A game that matched.
   *
   * @param move null if its start position did
   */
  record Found(GameHeader game, Match match, @Nullable PlayedMove move) implements Serializable {}

  public MatchCounters(ReportScope scope) {
    this(
        new CounterMap<>(),
        new CountGrid(Scale.MOVE_NUMBER, 1),
        new Shortlist<>(scope.listsAllGames() ? ReportScope.ALL_GAMES : BEST));
  }

  @Override
  public void add(ReportedGame game) {
    Match match = Objects.requireNonNull(game.match());
    GameGroup group = bySide.of(match.side(), GameGroup::new);
    group.outcomes().add(game, match.side());
    group.list().add(game, match.ply());
    byMoveNumber.add(Scale.moveClass(game.moveNumberAt(Math.max(0, match.ply() - 1))), 0);
    found.offer(
        game,
        ((long) match.materialWon() << Integer.SIZE) + game.strength(),
        () ->
            new Found(
                game.header(),
                match,
                match.ply() == 0 ? null : PlayedMove.of(game, match.ply() - 1)));
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    return new Report.Chapter(
        Section.SEARCH, List.of(matches(context), sides(), moveNumbers()), null);
  }

  private Table matches(ReportContext context) {
    boolean winsMaterial = found.items().stream().anyMatch(one -> one.match.materialWon() != 0);
    Table table =
        new Table("matches", "Where each game matched", "Dónde coincide cada partida")
            .drawnAs(View.wide(Shape.TABLE))
            .summarising("move", "side", "white", "black", "result")
            .with(TableColumn.of(TEXT, "move", "Move", "Jugada"))
            .with(TableColumn.of(NUMBER, "ply", "Half-move", "Media jugada"), SIDE)
            .with(TableColumn.of(NUMBER, "material_won", "Material won", "Material ganado"))
            .with(GameHeader.showing("white", "black", "event", "date", "result"));
    if (winsMaterial) {
      table.noting(
          "The moves that won most material, in pawns, come first.",
          "Van primero las jugadas que ganaron más material, en peones.");
    } else {
      table.noting("The strongest players come first.", "Van primero los jugadores más fuertes.");
    }
    for (Found one : found.items()) {
      table.add(
          one.move == null ? new Phrase("Start", "Inicio") : one.move.line(),
          one.match.ply(),
          Scale.COLOR.label(one.match.side()),
          winsMaterial ? one.match.materialWon() : null,
          context.cells(one.game));
      table.leadingTo(GameLinks.to(one.game.id(), one.match.ply()));
    }
    return table.cutFrom(found.offered());
  }

  private Table sides() {
    Table table =
        new Table("matches_by_side", "Matches by side", "Coincidencias por bando")
            .noting(
                "Results are those of the side for which the game matched.",
                "Los resultados son los del bando a cuyo favor coincide la partida.")
            .drawnAs(View.wide(Shape.TABLE))
            .summarising("side", "games", "score")
            .with(SIDE, GAMES)
            .with(Viewpoint.OWN_COUNTS)
            .with(Viewpoint.OWN_SCORES);
    for (int side : bySide.keys(Comparator.naturalOrder())) {
      GameGroup group = bySide.at(side);
      table.add(
          Scale.COLOR.label(side),
          group.games(),
          group.outcomes().counts(),
          group.outcomes().scores());
      table.leadingTo(group.links());
    }
    return table;
  }

  private Table moveNumbers() {
    Table table =
        new Table("matches_by_move_number", Scale.MOVE_NUMBER.title("Matches", "Coincidencias"))
            .drawnAs(View.wide(Shape.COLUMNS, Scale.MOVE_NUMBER.id(), GAMES.id()))
            .with(Scale.MOVE_NUMBER.column(), GAMES, SHARE);
    int last = Arrays.stream(byMoveNumber.usedClasses()).max().orElse(-1);
    for (int index = 0; index <= last; index++) {
      long games = byMoveNumber.at(index, 0);
      table.add(Scale.MOVE_NUMBER.label(index), games, percent(games, byMoveNumber.sum()));
    }
    return table;
  }
}
