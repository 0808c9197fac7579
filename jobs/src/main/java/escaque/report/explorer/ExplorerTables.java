package escaque.report.explorer;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.analysis.opening.Opening;
import escaque.analysis.opening.OpeningBook;
import escaque.console.Counts;
import escaque.report.counter.CountGrid;
import escaque.report.counter.GameGroup;
import escaque.report.figures.Line;
import escaque.report.figures.Numbers;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Dates;
import escaque.report.game.OpeningTitles;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grows the explorer from the start position, and makes its tables. */
public final class ExplorerTables {
  private static final TableColumn POSITION =
      TableColumn.of(NUMBER, "position", "Position", "Posición");

  private final ExplorerPositions positions;
  private final ExplorerCounters counters;
  private final ReportContext context;
  private final @Nullable OpeningBook book;
  private final List<ExplorerNode> nodes = new ArrayList<>();

  /** A move that some games play in a position. */
  private record Step(ExplorerNode from, int move, String san, long games) {}

  /** With no book, positions have no names. */
  public ExplorerTables(
      ExplorerPositions positions,
      ExplorerCounters counters,
      ReportContext context,
      @Nullable OpeningBook book) {
    this.positions = positions;
    this.counters = counters;
    this.context = context;
    this.book = book;
    grow(Color.WHITE);
    grow(Color.BLACK);
    nodes.sort(
        Comparator.comparing(ExplorerNode::side).thenComparingLong(node -> -node.games().games()));
  }

  /** The positions, their moves and, for a player, the worst lines. */
  public List<Table> all() {
    return context.viewpoint().isForPlayer()
        ? List.of(positions(), moves(), WorstLines.table(nodes))
        : List.of(positions(), moves());
  }

  /** Takes the commonest move first, so that each position is reached by its usual order. */
  private void grow(int side) {
    int start = positions.numberOf(Position.initial(), side);
    if (start == ExplorerPositions.ABSENT) {
      return;
    }
    PriorityQueue<Step> frontier =
        new PriorityQueue<>(
            Comparator.<Step>comparingLong(step -> -step.games)
                .thenComparing(step -> step.from.position().moveNumber())
                .thenComparing(step -> step.from.line())
                .thenComparing(Step::san));
    Set<Integer> seen = new HashSet<>(Set.of(start));
    nodes.add(
        new ExplorerNode(start, side, Position.initial(), null, "", null, null, gamesAt(start)));
    frontier.addAll(steps(nodes.get(nodes.size() - 1)));
    while (!frontier.isEmpty()) {
      Step step = frontier.remove();
      if (seen.add(positions.destination(step.move))) {
        ExplorerNode node = after(step);
        nodes.add(node);
        frontier.addAll(steps(node));
      }
    }
  }

  private ExplorerNode after(Step step) {
    ExplorerNode from = step.from;
    Position position = from.position().copy();
    position.play(positions.move(step.move));
    Opening named = book == null ? null : book.at(position);
    int number = positions.destination(step.move);
    return new ExplorerNode(
        number,
        from.side(),
        position,
        from,
        (from.line() + ' ' + step.san).strip(),
        named == null ? from.eco() : named.eco(),
        named == null ? from.opening() : OpeningTitles.of(named.family(), named.variation()),
        gamesAt(number));
  }

  private GameGroup gamesAt(int position) {
    return counters.positions().of(position, GameGroup::new);
  }

  /** The commonest first. */
  private List<Step> steps(ExplorerNode node) {
    return positions
        .movesOf(node.number())
        .filter(move -> counters.gamesWith(move) > 0)
        .mapToObj(move -> new Step(node, move, san(node, move), counters.gamesWith(move)))
        .sorted(Comparator.<Step>comparingLong(step -> -step.games).thenComparing(Step::san))
        .toList();
  }

  private String san(ExplorerNode node, int move) {
    return San.of(San.marked(node.position(), positions.move(move)));
  }

  private Table positions() {
    Viewpoint viewpoint = context.viewpoint();
    Table table =
        new Table("explorer_positions", "Opening explorer", "Explorador de aperturas")
            .noting(
                "A position counts every game that reaches it in the first {0} moves, in whatever order.",
                "Cada posición cuenta todas las partidas que llegan a ella en las primeras {0} jugadas,"
                    + " en cualquier orden.",
                ExplorerPositions.DEPTH / 2)
            .orSaying(
                new Phrase(
                    "No game is played from the usual start.",
                    "Ninguna partida se juega desde la posición inicial."))
            .drawnAs(View.wide(Shape.EXPLORER, "explorer_moves"))
            .with(POSITION, SharedColumns.COLOR, TableColumn.of(TEXT, "fen", "FEN", "FEN"))
            .with(TableColumn.of(TEXT, "line", "Line", "Línea"))
            .with(SharedColumns.ECO, SharedColumns.OPENING_NAME, GAMES)
            .with(viewpoint.countColumns());
    long outside = context.totals().counted();
    for (ExplorerNode node : nodes) {
      table.add(
          table.rows().size() + 1,
          viewpoint.color(node.side()),
          Fen.of(node.position()),
          node.moves(),
          node.openingCells(),
          node.games().games(),
          node.games().outcomes().counts());
      table.leadingTo(node.games().links());
      outside -= node.parent() == null ? node.games().games() : 0;
    }
    return outside == 0
        ? table
        : table.noting(
            "Games left out for having no moves or another start: {0}.",
            "Partidas que quedan fuera por no tener jugadas o partir de otra posición: {0}.",
            Counts.number(outside));
  }

  private Table moves() {
    Table table =
        new Table("explorer_moves", "Moves of the explorer", "Jugadas del explorador")
            .drawnAs(View.wide(Shape.NONE))
            .with(POSITION, TableColumn.of(TEXT, "move", "Move", "Jugada"))
            .with(TableColumn.of(NUMBER, "leads_to", "Leads to", "Lleva a"), GAMES)
            .with(context.viewpoint().countColumns())
            .with(context.viewpoint().levelColumn())
            .with(TableColumn.of(TEXT, "last_played", "Last played", "Última vez"));
    Map<Integer, Integer> rows = new HashMap<>();
    nodes.forEach(node -> rows.put(node.number(), rows.size() + 1));
    CountGrid moves = counters.moves();
    for (ExplorerNode node : nodes) {
      for (Step step : steps(node)) {
        table.add(
            rows.get(node.number()),
            new Line(node.position(), step.san),
            rows.get(positions.destination(step.move)),
            step.games,
            Stream.of(2, 1, 0).map(halfPoints -> moves.at(step.move, halfPoints)).toArray(),
            Numbers.mean(
                moves.at(step.move, ExplorerCounters.RATING_SUM),
                moves.at(step.move, ExplorerCounters.RATED)),
            Dates.text(counters.lastPlayed().at(step.move)));
      }
    }
    return table;
  }
}
