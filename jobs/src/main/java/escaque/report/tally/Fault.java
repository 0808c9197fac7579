package escaque.report.tally;

import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.problem.Code;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.repair.Suggestion;
import escaque.repair.Suggestions;
import escaque.report.figures.Line;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.store.codec.Values;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.Utf8Buffer;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A problem that the report shows, with the game's text, from which its mends are found. */
final class Fault implements Serializable {
  static final TableColumn CODE = TableColumn.of(TEXT, "code", "Code", "Código");
  static final List<TableColumn> COLUMNS =
      List.of(
          CODE,
          TableColumn.of(TEXT, "message", "Problem", "Problema"),
          TableColumn.of(TEXT, "help", "Help", "Ayuda"),
          TableColumn.of(TEXT, "mends", "The rest replays with", "El resto cuadra con"),
          TableColumn.of(NUMBER, "column", "Column", "Columna"),
          TableColumn.of(NUMBER, "ply", "Half-move", "Media jugada"));

  private static final long serialVersionUID = 1L;
  private static final int FIELDS = 5;

  /** A longer text stays on its executor, and its problem is given as it was stored. */
  private static final int MAX_TEXT = 1 << 18;

  private final Example game;
  private final Code code;
  private final long line;
  private final int column;
  private final int ply;
  private final String message;
  private final byte[] text;

  /** The fields are at the problem's entry. */
  Fault(ScannedGame row, Code code, List<Values> fields) {
    this.game = row.example();
    this.code = code;
    line = fields.get(1).longInteger();
    column = fields.get(2).integer();
    ply = fields.get(3).integerOr(0);
    message = String.valueOf(fields.get(4).text());
    Utf8Buffer original = row.at(escaque.store.schema.Column.ORIGINAL).into(new Utf8Buffer());
    text = Arrays.copyOf(original.array(), original.length() > MAX_TEXT ? 0 : original.length());
  }

  /** The fields of the row's list of problems, of which the first is the code. */
  static List<Values> fields(ScannedGame row) {
    return IntStream.range(0, FIELDS)
        .mapToObj(field -> row.at(escaque.store.schema.Column.PROBLEMS, field))
        .toList();
  }

  static boolean next(List<Values> fields) {
    fields.subList(1, FIELDS).forEach(Values::nextEntry);
    return fields.get(0).nextEntry();
  }

  /** Reads the text again, for the words in both languages and for the mends. */
  void addTo(Table table, Background background) {
    GameReader reader = new GameReader(background.source(game.source()).options());
    reader.open(text);
    Game read = reader.next() ? reader.game() : null;
    Problem problem =
        read == null
            ? null
            : read.problems().stream().filter(p -> p.code() == code).findFirst().orElse(null);
    boolean canMend = read != null && problem != null && code.status() == Status.ILLEGAL;
    table.add(
        code.id(),
        problem == null
            ? message
            : new Phrase(problem.message(Language.EN), problem.message(Language.ES)),
        problem == null ? null : help(problem),
        read != null && canMend ? mends(read) : null,
        column,
        ply == 0 ? null : ply,
        game.cells(background, line, read != null && read.hasBoard() ? played() : null));
  }

  private static @Nullable Phrase help(Problem problem) {
    String english = problem.help(Language.EN);
    return english == null ? null : new Phrase(english, String.valueOf(problem.help(Language.ES)));
  }

  private static @Nullable Phrase mends(Game read) {
    return Suggestions.of(read).stream()
        .map(Suggestion::describe)
        .reduce((one, other) -> Phrase.of("{0}; or {1}", "{0}; o {1}", one, other))
        .orElse(null);
  }

  /** The moves before the problem, and the move at fault if it is legal. */
  private Line played() {
    List<String> sans = new Line(game.start(), game.moves()).sans(Language.EN);
    int last = code.status() == Status.SUSPECT ? ply : ply - 1;
    int count = ply == 0 ? sans.size() : Math.min(sans.size(), last);
    return new Line(game.start(), String.join(" ", sans.subList(0, count)));
  }
}
