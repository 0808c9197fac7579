package escaque.report.page;

import escaque.report.figures.CellText;
import escaque.report.figures.Label;
import escaque.report.figures.Line;
import escaque.report.figures.Table;
import escaque.report.html.BoardSteps;
import escaque.rules.Fen;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The explorer's two tables as a graph of positions, for the page's script. */
final class ExplorerGraph {
  /**
   * A position. The results are the games, wins, draws and losses.
   *
   * @param color the player's colour, in a report on one
   * @param list the number of its list of games
   * @param others the steps of its other legal moves, with spaces between; one that transposes is
   *     followed by {@code >} and the index of its position
   */
  record Node(
      String color,
      boolean isFlipped,
      String eco,
      String name,
      List<Long> results,
      @Nullable Integer list,
      List<Edge> moves,
      String others) {}

  /** A move that was played, with the index of the position that it leads to. */
  record Edge(
      String step,
      @Nullable Integer next,
      List<Long> results,
      @Nullable Object rating,
      @Nullable Object lastPlayed) {}

  record Graph(String board, List<Node> nodes) {}

  /** A player's report counts a position apart for each of the player's colours. */
  private record Identity(@Nullable Object color, long hash) {}

  private final Table positions;
  private final Table moves;
  private final CellText cells;
  private final PageGames games;
  private final Map<Identity, Integer> indexes = new HashMap<>();

  ExplorerGraph(Table positions, Table moves, CellText cells, PageGames games) {
    this.positions = positions;
    this.moves = moves;
    this.cells = cells;
    this.games = games;
  }

  String packed() throws IOException {
    List<Position> boards = new ArrayList<>();
    for (Table.Row row : positions.rows()) {
      Position board = Fen.parse(cells.words(row.at("fen")));
      indexes.put(new Identity(row.at("color"), board.hash()), boards.size());
      boards.add(board);
    }
    int origin = moves.indexOf("position");
    Map<Long, List<Table.Row>> played =
        moves.rows().stream().collect(Collectors.groupingBy(row -> (long) row.number(origin)));
    List<Node> nodes = new ArrayList<>();
    for (Table.Row row : positions.rows()) {
      long number = (long) row.number(positions.indexOf("position"));
      nodes.add(node(row, boards.get(nodes.size()), played.getOrDefault(number, List.of())));
    }
    Graph graph = new Graph(BoardSteps.board(Position.initial()), nodes);
    return PageGames.pack(graph);
  }

  private Node node(Table.Row row, Position board, List<Table.Row> played) {
    Object color = row.at("color");
    Set<Integer> listed = new HashSet<>();
    List<Edge> edges = new ArrayList<>();
    for (Table.Row exit : played) {
      int move = San.parse(board, ((Line) Objects.requireNonNull(exit.at("move"))).moves());
      listed.add(move);
      edges.add(
          new Edge(
              step(board, move),
              next(color, board, move),
              results(moves, exit),
              exit.at("mean_rating"),
              exit.at("last_played")));
    }
    StringJoiner others = new StringJoiner(" ");
    for (int move : Moves.legal(board)) {
      if (!listed.contains(move)) {
        Integer next = next(color, board, move);
        others.add(step(board, move) + (next == null ? "" : ">" + next));
      }
    }
    String name = cells.words(row.at("opening"));
    return new Node(
        cells.words(color),
        color instanceof Label label && label.id().equals("black"),
        cells.words(row.at("eco")),
        name,
        results(positions, row),
        games.list(row, Card.joined(name, cells.words(row.at("line")), cells.words(color))),
        edges,
        others.toString());
  }

  private String step(Position board, int move) {
    return BoardSteps.step(San.marked(board, move), cells.language());
  }

  private @Nullable Integer next(@Nullable Object color, Position board, int move) {
    Position after = board.copy();
    after.play(move);
    return indexes.get(new Identity(color, after.hash()));
  }

  private static List<Long> results(Table table, Table.Row row) {
    return Stream.of("games", "wins", "draws", "losses")
        .map(column -> (long) row.number(table.indexOf(column)))
        .toList();
  }
}
