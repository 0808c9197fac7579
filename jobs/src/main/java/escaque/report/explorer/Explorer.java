package escaque.report.explorer;

import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.analysis.opening.Opening;
import escaque.analysis.opening.OpeningBook;
import escaque.analysis.opening.OpeningFamilies;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.report.explorer.PositionCounts.Exit;
import escaque.report.figures.Line;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.tally.Columns;
import escaque.report.tally.Viewpoint;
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
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Grows the explorer from the start position, the commonest position first. */
public final class Explorer {
  /** In half-moves. */
  static final int DEPTH = 20;

  private static final int MAX_POSITIONS = 1200;
  private static final int MAX_MOVES = 12;
  private static final TableColumn POSITION =
      TableColumn.of(NUMBER, "position", "Position", "Posición");

  private final Candidates candidates;
  private final Map<Integer, List<Exit>> exits;
  private final List<Node> nodes = new ArrayList<>();

  /** A position, with the first line found that leads there. */
  private record Node(int slot, int side, Position position, String line, long games) {}

  public Explorer(Candidates candidates, PositionCounts counts) {
    this.candidates = candidates;
    this.exits = counts.exitsBySlot();
    PriorityQueue<Node> frontier =
        new PriorityQueue<>(
            Comparator.<Node>comparingLong(node -> -node.games())
                .thenComparing(node -> node.position().moveNumber())
                .thenComparing(Node::line)
                .thenComparing(Node::side));
    Set<Integer> seen = new HashSet<>();
    offer(Position.initial(), Color.WHITE, "", seen, frontier);
    offer(Position.initial(), Color.BLACK, "", seen, frontier);
    while (!frontier.isEmpty() && nodes.size() < MAX_POSITIONS) {
      Node node = frontier.remove();
      nodes.add(node);
      for (Exit exit : moves(node)) {
        String line = (node.line() + ' ' + san(node, exit)).strip();
        offer(after(node, exit), node.side(), line, seen, frontier);
      }
    }
    nodes.sort(Comparator.comparing(Node::side));
  }

  /** The tables of positions and of moves; with no book, positions have no names. */
  public List<Table> tables(Viewpoint viewpoint, @Nullable OpeningBook book) {
    return List.of(positions(viewpoint, book), moves(viewpoint));
  }

  private void offer(
      Position position, int side, String line, Set<Integer> seen, PriorityQueue<Node> frontier) {
    int slot = candidates.slotOf(position, side);
    if (slot != Candidates.ABSENT && seen.add(slot)) {
      frontier.add(new Node(slot, side, position, line, sum(slot, Exit::games)));
    }
  }

  private Table positions(Viewpoint viewpoint, @Nullable OpeningBook book) {
    Table table =
        new Table("explorer_positions", "Opening explorer", "Explorador de aperturas")
            .noting(
                "Choose a move, or use the arrow keys. A position counts every game that reaches it"
                    + " in the first {0} moves, in whatever order.",
                "Elige una jugada o usa las flechas. Cada posición cuenta todas las partidas que"
                    + " llegan a ella en las primeras {0} jugadas, en cualquier orden.",
                DEPTH / 2)
            .orSaying(
                new Phrase(
                    "No game is played from the usual start.",
                    "Ninguna partida se juega desde la posición inicial."))
            .drawnAs(View.wide(View.Shape.EXPLORER, "explorer_moves"))
            .with(POSITION, Columns.COLOR, TableColumn.of(TEXT, "fen", "FEN", "FEN"))
            .with(TableColumn.of(TEXT, "line", "Line", "Línea"), Columns.ECO, Columns.OPENING_NAME)
            .with(Columns.GAMES)
            .with(viewpoint.countColumns());
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    for (Node node : nodes) {
      Opening opening =
          book == null || node.line().isEmpty()
              ? null
              : book.find(reader.readFirst(("1. " + node.line() + " *").getBytes(UTF_8)));
      table.add(
          table.rows().size() + 1,
          viewpoint.color(node.side()),
          Fen.of(node.position()),
          new Line(Position.initial(), node.line()),
          opening == null ? null : opening.eco(),
          opening == null ? null : name(opening),
          node.games(),
          sum(node.slot(), Exit::wins),
          sum(node.slot(), Exit::draws),
          sum(node.slot(), Exit::losses));
    }
    return table;
  }

  private Table moves(Viewpoint viewpoint) {
    Table table =
        new Table("explorer_moves", "Moves of the explorer", "Jugadas del explorador")
            .drawnAs(View.wide(View.Shape.NONE))
            .with(POSITION, TableColumn.of(TEXT, "move", "Move", "Jugada"))
            .with(TableColumn.of(NUMBER, "leads_to", "Leads to", "Lleva a"), Columns.GAMES)
            .with(viewpoint.countColumns())
            .with(Columns.MEAN_RATING);
    Map<Integer, Integer> numbers = new HashMap<>();
    nodes.forEach(node -> numbers.put(node.slot(), numbers.size() + 1));
    for (Node node : nodes) {
      for (Exit exit : moves(node)) {
        table.add(
            numbers.get(node.slot()),
            new Line(node.position(), san(node, exit)),
            numbers.get(candidates.slotOf(after(node, exit), node.side())),
            exit.games(),
            exit.wins(),
            exit.draws(),
            exit.losses(),
            exit.rating());
      }
    }
    return table;
  }

  private List<Exit> moves(Node node) {
    return exits.getOrDefault(node.slot(), List.of()).stream()
        .filter(exit -> exit.move() != 0)
        .sorted(
            Comparator.<Exit>comparingLong(exit -> -exit.games())
                .thenComparing(exit -> San.of(exit.move())))
        .limit(MAX_MOVES)
        .toList();
  }

  private long sum(int slot, ToLongFunction<Exit> count) {
    return exits.getOrDefault(slot, List.of()).stream().mapToLong(count).sum();
  }

  private static Position after(Node node, Exit exit) {
    Position position = node.position().copy();
    position.play(exit.move());
    return position;
  }

  private static String san(Node node, Exit exit) {
    return San.of(San.marked(node.position(), exit.move()));
  }

  private static Phrase name(Opening opening) {
    Phrase family = OpeningFamilies.title(opening.family());
    String variation = opening.variation();
    return variation == null ? family : Phrase.of("{0}: {1}", "{0}: {1}", family, variation);
  }
}
