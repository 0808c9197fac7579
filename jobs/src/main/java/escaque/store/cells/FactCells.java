package escaque.store.cells;

import escaque.analysis.GameFacts;
import escaque.analysis.Material;
import escaque.analysis.Speed;
import escaque.analysis.TimeControl;
import escaque.analysis.annotation.Annotations;
import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.analysis.opening.Opening;
import escaque.analysis.opening.OpeningBook;
import escaque.pgn.Game;
import escaque.pgn.write.PgnWriter;
import escaque.rules.Fen;
import escaque.rules.Notation;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.store.codec.Cell;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What the analysis finds in a reader's current game, as cells. */
final class FactCells {
  private static final double MILLIS_IN_SECOND = 1000;

  private final Game game;
  private final GameFacts facts;
  private final Utf8Buffer text = new Utf8Buffer();
  private final PgnWriter pgn = new PgnWriter(text, Notation.ENGLISH);
  private double[] seconds = new double[0];

  FactCells(Game game, OpeningBook book) {
    this.game = game;
    this.facts = new GameFacts(book);
  }

  static Set<Column> columns() {
    Set<Column> columns = EnumSet.range(Column.ECO, Column.MOVETEXT);
    columns.add(Column.RICHNESS);
    return columns;
  }

  /** Analyses the game, before any of its cells is filled. */
  void read() {
    facts.read(game);
  }

  Consumer<Cell> filler(Column column) {
    return switch (column) {
      case ECO -> ofOpening(Opening::eco);
      case OPENING -> ofOpening(Opening::family);
      case VARIATION -> ofOpening(Opening::variation);
      case SPEED -> this::speed;
      case BASE_TIME -> ofTimeControl(TimeControl::initial);
      case INCREMENT -> ofTimeControl(TimeControl::increment);
      case ENDING -> cell -> cell.text(facts.ending().id());
      case MATERIAL -> this::material;
      case MINIATURE -> cell -> cell.flag(facts.isMiniature());
      case MATE_PATTERNS -> this::matePatterns;
      case MATING_PIECE -> ofMate(() -> Material.roleId(facts.matingRole()));
      case KING_SQUARE -> ofMate(() -> Square.name(facts.matedKing()));
      case FINAL_FEN -> ofMate(() -> Fen.of(game.end()));
      case CLOCKS -> cell -> seconds(notes().hasClocks(), notes()::clock, cell);
      case MOVE_TIMES -> cell -> seconds(notes().hasMoveTimes(), notes()::moveTime, cell);
      case EVALS -> this::evals;
      case EVAL_SOURCE -> cell -> cell.text(notes().hasEvals() ? notes().evalSource().id() : null);
      case GLYPHS -> this::glyphs;
      case COMMENTS -> cell -> cell.integer(notes().comments());
      case VARIATIONS -> cell -> cell.integer(notes().variations());
      case MOVETEXT -> this::movetext;
      case RICHNESS -> cell -> cell.integer(CopyClues.richness(game, notes()));
      default -> throw new IllegalArgumentException(column.id());
    };
  }

  private Annotations notes() {
    return facts.annotations();
  }

  private Consumer<Cell> ofOpening(Function<Opening, @Nullable String> part) {
    return cell -> {
      Opening opening = facts.opening();
      cell.text(opening == null ? null : part.apply(opening));
    };
  }

  private Consumer<Cell> ofTimeControl(ToDoubleFunction<TimeControl> seconds) {
    return cell -> {
      TimeControl control = facts.timeControl();
      if (control == null) {
        cell.none();
      } else {
        cell.decimal(seconds.applyAsDouble(control));
      }
    };
  }

  private Consumer<Cell> ofMate(Supplier<String> fact) {
    return cell -> cell.text(facts.matingRole() == Role.NONE ? null : fact.get());
  }

  private void speed(Cell cell) {
    Speed speed = facts.speed();
    cell.text(speed == null ? null : speed.id());
  }

  private void material(Cell cell) {
    if (game.hasBoard()) {
      text.clear();
      Material.append(game.end(), text);
      cell.bytes(text.array(), 0, text.length());
    } else {
      cell.none();
    }
  }

  private void matePatterns(Cell cell) {
    long set = facts.matePatterns();
    List<MatePattern> patterns = set == 0 ? List.of() : MatePatterns.in(set);
    cell.list(patterns.size());
    for (int index = 0; index < patterns.size(); index++) {
      cell.text(patterns.get(index).id());
    }
  }

  private void seconds(boolean isGiven, IntUnaryOperator millis, Cell cell) {
    if (!isGiven) {
      cell.none();
      return;
    }
    int plies = game.plies();
    seconds = plies > seconds.length ? new double[2 * plies] : seconds;
    for (int index = 0; index < plies; index++) {
      int time = millis.applyAsInt(index);
      seconds[index] = time == Annotations.NONE ? Double.NaN : time / MILLIS_IN_SECOND;
    }
    cell.decimals(seconds, plies);
  }

  private void evals(Cell cell) {
    if (!notes().hasEvals()) {
      cell.none();
      return;
    }
    cell.list(game.plies());
    for (int index = 0; index < game.plies(); index++) {
      cell.integerUnless(Annotations.NONE, notes().eval(index));
    }
  }

  private void glyphs(Cell cell) {
    Annotations notes = notes();
    cell.list(notes.nagCount());
    for (int number = 0; number < notes.nagCount(); number++) {
      cell.integer(notes.nagPly(number));
      cell.integer(notes.nag(number));
    }
  }

  /** A bad game has its original text instead. */
  private void movetext(Cell cell) {
    if (game.status().isSound() && !notes().reproducesMovetext()) {
      text.clear();
      pgn.movetext(game);
      cell.bytes(text.array(), 0, text.length());
    } else {
      cell.none();
    }
  }
}
