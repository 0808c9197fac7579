package escaque.store;

import escaque.analysis.GameFacts;
import escaque.analysis.opening.OpeningBook;
import escaque.pgn.Game;
import escaque.pgn.GameDate;
import escaque.pgn.Tag;
import escaque.pgn.Tags;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.rules.Fen;
import escaque.text.Language;
import escaque.text.Utf8Buffer;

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
  private final Game game;
  private final Tags tags;
  private final GameFacts facts;
  private final TagCells tagCells = new TagCells();
  private final FactCells factCells = new FactCells();
  private final Utf8Buffer moves = new Utf8Buffer();
  private String source = "";
  private int sourceId;
  private long number;
  private long linesBefore;
  private int date;
  private boolean hasFacts;

  public GameRow(Game game, OpeningBook book) {
    this.game = game;
    this.tags = game.tags();
    this.facts = new GameFacts(book);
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
    date = tags.date();
    hasFacts = false;
  }

  public void write(Column column, Cell cell) {
    switch (column) {
      case SOURCE -> cell.text(source);
      case SOURCE_ID -> cell.integer(sourceId);
      case GAME -> cell.longInteger(number);
      case LINE -> cell.longInteger(line());
      case STATUS -> cell.text(game.status().id());
      case RESULT -> cell.text(game.result().marker());
      case WHITE_ELO -> integerUnless(0, tags.number(Tag.WHITE_ELO), cell);
      case BLACK_ELO -> integerUnless(0, tags.number(Tag.BLACK_ELO), cell);
      case WHITE_RATING_DIFF -> tagCells.ratingChange(tags, Tag.WHITE_RATING_DIFF, cell);
      case BLACK_RATING_DIFF -> tagCells.ratingChange(tags, Tag.BLACK_RATING_DIFF, cell);
      case DATE -> date(cell);
      case YEAR -> integerUnless(0, GameDate.year(date), cell);
      case MONTH -> integerUnless(0, GameDate.month(date), cell);
      case MOVES -> moves(cell);
      case PLIES -> cell.integer(game.plies());
      case START_FEN -> cell.text(isSetUp() ? Fen.of(game.start()) : null);
      case CHESS960 -> cell.flag(game.hasBoard() && game.start().isChess960());
      case NOTATION -> cell.text(game.notation().code());
      case TAG_NAMES -> tagCells.names(tags, cell);
      case OTHER_TAGS -> tagCells.others(game, cell);
      case FINGERPRINT -> cell.longInteger(Fingerprint.of(game));
      case RICHNESS -> cell.integer(CopyClues.richness(game));
      case LINK_HASH -> integerUnless(CopyClues.UNKNOWN, CopyClues.linkHash(tags), cell);
      case TIME_OF_DAY -> integerUnless(CopyClues.UNKNOWN, CopyClues.timeOfDay(tags), cell);
      case PROBLEMS -> problems(cell);
      case ORIGINAL -> original(cell);
      default -> tagOrFact(column, cell);
    }
  }

  int textLength() {
    return game.length();
  }

  private void tagOrFact(Column column, Cell cell) {
    Tag tag = TagColumns.tagOf(column);
    if (tag != null) {
      tagCells.text(tags, tag, cell);
      return;
    }
    if (!hasFacts) {
      facts.read(game);
      hasFacts = true;
    }
    factCells.write(column, game, facts, cell);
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
      integerUnless(0, problem.ply(), cell);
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

  private static void integerUnless(int unknown, int value, Cell cell) {
    if (value == unknown) {
      cell.none();
    } else {
      cell.integer(value);
    }
  }
}
