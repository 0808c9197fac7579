package escaque.store.cells;

import escaque.analysis.opening.OpeningBook;
import escaque.pgn.Game;
import escaque.pgn.score.GameDate;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.rules.Fen;
import escaque.store.codec.Cell;
import escaque.store.schema.Column;
import escaque.store.schema.TagColumns;
import escaque.text.Language;
import escaque.text.Utf8Buffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A reader's current game as a row. A column is worked out only when it is asked for.
 *
 * <pre>{@code
 * GameRow row = new GameRow(reader.game(), book);
 * row.startSource(1, "club.pgn");
 * while (games.next()) {
 *   row.next();
 *   row.write(Column.MOVES, cell);
 * }
 * }</pre>
 */
public final class GameRow {
  private static final Set<Column> FACTS = FactCells.columns();

  private final Game game;
  private final Tags tags;
  private final TagCells tagCells = new TagCells();
  private final FactCells factCells;
  private final Utf8Buffer moves = new Utf8Buffer();

  /**
   * One function for each column, so that a rare kind of game makes the JIT recompile only that
   * column's code.
   */
  private final List<Consumer<Cell>> fillers;

  private String source = "";
  private int sourceId;
  private long number;
  private long linesBefore;
  private int date;
  private boolean hasFacts;

  public GameRow(Game game, OpeningBook book) {
    this.game = game;
    this.tags = game.tags();
    this.factCells = new FactCells(game, book);
    this.fillers = Column.ALL.stream().map(this::filler).toList();
  }

  public void startSource(int id, String name) {
    sourceId = id;
    source = name;
    startAfter(0, 0);
  }

  /** Numbers the games of a split that has this many games and line ends before it. */
  public void startAfter(long games, long lines) {
    number = games;
    linesBefore = lines;
  }

  /** Moves on to the game that has just been read. */
  public void next() {
    number++;
    refresh();
  }

  /** Forgets what was worked out of the current game, since it has been replayed meanwhile. */
  public void refresh() {
    date = tags.date();
    hasFacts = false;
  }

  @SuppressWarnings("EnumOrdinal") // The list is made from the same enum.
  public void write(Column column, Cell cell) {
    if (FACTS.contains(column)) {
      findFacts();
    }
    fillers.get(column.ordinal()).accept(cell);
  }

  /** Takes a cell for each column, in order. */
  public void writeAll(Cell[] cells) {
    findFacts();
    for (int index = 0; index < cells.length; index++) {
      fillers.get(index).accept(cells[index]);
    }
  }

  private void findFacts() {
    if (!hasFacts) {
      factCells.read();
      hasFacts = true;
    }
  }

  private Consumer<Cell> filler(Column column) {
    return switch (column) {
      case SOURCE -> cell -> cell.text(source);
      case SOURCE_ID -> cell -> cell.integer(sourceId);
      case GAME -> cell -> cell.longInteger(number);
      case LINE -> cell -> cell.longInteger(line());
      case STATUS -> cell -> cell.text(game.status().id());
      case RESULT -> cell -> cell.text(game.result().marker());
      case WHITE_ELO -> rating(Tag.WHITE_ELO);
      case BLACK_ELO -> rating(Tag.BLACK_ELO);
      case WHITE_RATING_DIFF -> ratingChange(Tag.WHITE_RATING_DIFF);
      case BLACK_RATING_DIFF -> ratingChange(Tag.BLACK_RATING_DIFF);
      case DATE -> this::date;
      case YEAR -> cell -> cell.integerUnless(0, GameDate.year(date));
      case MONTH -> cell -> cell.integerUnless(0, GameDate.month(date));
      case STARTED_AT -> this::startedAt;
      case MOVES -> this::moves;
      case PLIES -> cell -> cell.integer(game.plies());
      case START_FEN -> cell -> cell.text(isSetUp() ? Fen.of(game.start()) : null);
      case CHESS960 -> cell -> cell.flag(game.hasBoard() && game.start().isChess960());
      case NOTATION -> cell -> cell.text(game.notation().code());
      case TAG_NAMES -> cell -> tagCells.names(tags, cell);
      case OTHER_TAGS -> cell -> tagCells.others(game, cell);
      case FINGERPRINT -> cell -> cell.longInteger(Fingerprint.of(game));
      case LINK_HASH -> cell -> cell.integerUnless(CopyClues.UNKNOWN, CopyClues.linkHash(tags));
      case TIME_OF_DAY -> cell -> cell.integerUnless(CopyClues.UNKNOWN, CopyClues.timeOfDay(tags));
      case PROBLEMS -> this::problems;
      case ORIGINAL -> this::original;
      default -> {
        Tag tag = TagColumns.tagOf(column);
        yield tag == null ? factCells.filler(column) : cell -> tagCells.text(tags, tag, cell);
      }
    };
  }

  private Consumer<Cell> rating(Tag tag) {
    return cell -> cell.integerUnless(0, tags.number(tag));
  }

  private Consumer<Cell> ratingChange(Tag tag) {
    return cell -> tagCells.ratingChange(tags, tag, cell);
  }

  private long line() {
    return linesBefore + game.line();
  }

  private boolean isSetUp() {
    return game.hasBoard() && !game.start().isInitial();
  }

  private void date(Cell cell) {
    if (GameDate.isComplete(date)) {
      cell.integer(GameDate.epochDay(date));
    } else {
      cell.none();
    }
  }

  /** UTCTime goes with UTCDate, since Date may be the local one. */
  private void startedAt(Cell cell) {
    int time = CopyClues.startTime(tags);
    int utcDate =
        time != CopyClues.UNKNOWN && tags.has(Tag.UTC_TIME)
            ? tags.date(Tag.UTC_DATE)
            : GameDate.UNKNOWN;
    int day = GameDate.isComplete(utcDate) ? utcDate : date;
    if (time != CopyClues.UNKNOWN && GameDate.isComplete(day)) {
      cell.longInteger(
          TimeUnit.DAYS.toMicros(GameDate.epochDay(day)) + TimeUnit.SECONDS.toMicros(time));
    } else {
      cell.none();
    }
  }

  private void moves(Cell cell) {
    moves.clear();
    game.appendSan(moves);
    cell.bytes(moves.array(), 0, moves.length());
  }

  private void problems(Cell cell) {
    cell.list(game.problems().size());
    for (Problem problem : game.problems()) {
      cell.text(problem.code().id());
      cell.longInteger(line() + problem.linesIn());
      cell.integer(problem.column());
      cell.integerUnless(0, problem.ply());
      cell.text(problem.message(Language.EN));
    }
  }

  private void original(Cell cell) {
    if (game.status() == Status.VALID) {
      cell.none();
    } else {
      cell.bytes(game.originalBytes(), 0, game.length());
    }
  }
}
