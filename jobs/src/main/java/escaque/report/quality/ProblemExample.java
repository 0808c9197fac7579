package escaque.report.quality;

import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.Movetext;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.repair.Repair;
import escaque.repair.Suggestions;
import escaque.report.figures.Line;
import escaque.report.figures.TableColumn;
import escaque.report.game.ExampleGame;
import escaque.report.game.ReportedRow;
import escaque.report.section.ReportContext;
import escaque.rules.Move;
import escaque.rules.San;
import escaque.store.schema.Column;
import escaque.store.table.Source;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.Utf8Buffer;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A problem that the report shows, with the game's text, from which its mends are found. */
final class ProblemExample implements Serializable {
  static final TableColumn CODE = TableColumn.of(TEXT, "code", "Code", "Código");
  static final TableColumn TITLE = TableColumn.of(TEXT, "problem", "Problem", "Problema");
  static final List<TableColumn> COLUMNS =
      List.of(
          CODE,
          TITLE,
          TableColumn.of(TEXT, "message", "Message", "Mensaje"),
          TableColumn.of(TEXT, "help", "Help", "Ayuda"),
          TableColumn.of(TEXT, "mends", "The game is valid with", "La partida es válida con"),
          TableColumn.of(NUMBER, "column", "Column", "Columna"),
          TableColumn.of(NUMBER, "ply", "Half-move", "Media jugada"));

  private static final long serialVersionUID = 1L;

  /** A longer text stays with its task, and its problem is given as it was stored. */
  private static final int MAX_TEXT = 1 << 18;

  private final ExampleGame example;
  private final StoredProblem stored;
  private final byte[] text;

  ProblemExample(ReportedRow row, StoredProblem stored) {
    this.example = row.example();
    this.stored = stored;
    Utf8Buffer original = row.at(Column.ORIGINAL).into(new Utf8Buffer());
    text = Arrays.copyOf(original.array(), original.length() > MAX_TEXT ? 0 : original.length());
  }

  /** Reads the text again, for the words in both languages, the board and the mends. */
  @Nullable Object[] cells(ReportContext context) {
    Source source = context.source(example.header().source());
    GameReader reader = new GameReader(source.options());
    reader.open(text);
    Game game = reader.next() ? reader.game() : null;
    Problem problem =
        game == null
            ? null
            : game.problems().stream()
                .filter(p -> p.code() == stored.code())
                .findFirst()
                .orElse(null);

    return new @Nullable Object[] {
      stored.code().id(),
      stored.code().title(),
      problem == null ? stored.message() : problem.finding().reason(),
      problem == null ? null : problem.finding().help(),
      game != null && stored.code().status() == Status.ILLEGAL
          ? mends(game, source.options())
          : null,
      stored.column(),
      stored.ply() == 0 ? null : stored.ply(),
      example.header().cells(source.name(), stored.line()),
      example.startFen(),
      game != null && problem != null && game.hasBoard() ? lineTo(problem, game) : null
    };
  }

  /** Only changes that leave nothing else wrong, each in the letters of the report's language. */
  private static @Nullable Phrase mends(Game game, ReadOptions options) {
    GameReader reader = new GameReader(options);
    return Suggestions.search(game).chains().stream()
        .filter(
            chain -> reader.readFirst(Repair.apply(game, chain.changes())).status() == Status.VALID)
        .map(chain -> chain.describe(Line.notation(Language.EN), Line.notation(Language.ES)))
        .reduce((one, other) -> Phrase.of("{0}; or {1}", "{0}; o {1}", one, other))
        .orElse(null);
  }

  /** The moves before the problem, in whatever variation it is, and the move at fault if legal. */
  private static Line lineTo(Problem problem, Game game) {
    List<Integer> moves = variationTo(problem, game);
    if (moves == null) {
      int ply = problem.code().status() == Status.SUSPECT ? problem.ply() : problem.ply() - 1;
      int plies = problem.ply() == 0 ? game.plies() : Math.min(game.plies(), ply);
      moves = IntStream.range(0, plies).mapToObj(game::move).toList();
    }
    return new Line(
        game.start().copy(), moves.stream().map(San::of).collect(Collectors.joining(" ")));
  }

  /** Null if the problem is on the main line. */
  private static @Nullable List<Integer> variationTo(Problem problem, Game game) {
    Movetext movetext = game.movetext();
    Deque<List<Integer>> outer = new ArrayDeque<>();
    List<Integer> line = new ArrayList<>();
    for (int at = 0; at < movetext.size() && game.offsetOf(at) <= problem.offset(); at++) {
      if (movetext.kind(at) == Movetext.MOVE) {
        line.add(movetext.move(at));
      } else if (movetext.kind(at) == Movetext.OPEN) {
        outer.push(line);
        line = new ArrayList<>(line.subList(0, Math.max(0, line.size() - 1)));
      } else if (movetext.kind(at) == Movetext.CLOSE && !outer.isEmpty()) {
        line = outer.pop();
      }
    }
    return outer.isEmpty() ? null : line.stream().takeWhile(move -> move != Move.NONE).toList();
  }
}
