package escaque.report.game;

import escaque.analysis.Ending;
import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.analysis.search.Match;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.select.SelectedRows;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The current row as a game that counts, seen from one side. */
public final class ReportedGame extends ReportedRow {
  /** The player of a player's report; in any other report, both sides. */
  public static final int OWN = 0;

  public static final int OPPONENT = 1;

  private final SelectedRows selected;
  private final ReportScope scope;
  private final PlayedMoves played;
  private final Utf8Buffer san = new Utf8Buffer();
  private final GameNotes notes = new GameNotes(this);
  private final StartPositions starts;
  private final Vocabulary<Integer> speeds;

  private final Vocabulary<MatePattern> patternsById;
  private final Vocabulary<Integer> pieces;
  private final Position board = Position.initial();
  private final int[] ratings = new int[2];
  private final List<MatePattern> patterns = new ArrayList<>();

  private Position start = Position.initial();

  private @Nullable OpeningKey opening;
  private boolean isReplaying;
  private boolean hasReadNotes;
  private int pliesOnBoard;

  private int side;
  private int outcome;
  private int plies;
  private int speed;
  private int date;

  public ReportedGame(SelectedRows selected, PlayedMoves played, ReportScope scope) {
    super(selected.rows(), scope.names());
    this.selected = selected;
    this.played = played;
    this.scope = scope;
    starts = new StartPositions(selected.rows());
    speeds = new Vocabulary<>(at(Column.SPEED), Scale.SPEED::classOf);
    pieces = new Vocabulary<>(at(Column.MATING_PIECE), Scale.PIECE::classOf);

    patternsById =
        new Vocabulary<>(
            at(Column.MATE_PATTERNS), id -> Objects.requireNonNull(MatePatterns.byId(id), id));
  }

  /** Reads what nearly every section needs of the current row. */
  public ReportedGame load() {
    side = selected.side();
    ratings[Color.WHITE] = readRating(Color.WHITE);
    ratings[Color.BLACK] = readRating(Color.BLACK);
    outcome = readOutcome(side);
    plies = at(Column.PLIES).integer();
    speed = speeds.read();

    date = readDate();
    start = starts.current();
    String name = at(Column.OPENING).text();
    opening = name == null ? null : new OpeningKey(name, side, naming());
    isReplaying = false;
    pliesOnBoard = Integer.MAX_VALUE;
    hasReadNotes = false;

    patterns.clear();
    if (isMate()) {
      Values list = at(Column.MATE_PATTERNS);
      for (boolean more = list.firstEntry(); more; more = list.nextEntry()) {
        patterns.add(patternsById.read());
      }
    }
    return this;
  }

  public ReportScope scope() {
    return scope;
  }

  /** The colour from whose side results are given. */
  public int side() {
    return side;
  }

  /** {@link #OWN} or {@link #OPPONENT}. */
  public int party(int color) {
    return scope.isForPlayer() ? color ^ side : OWN;
  }

  /** See {@link #UNFINISHED}. */
  public int outcome() {
    return outcome;
  }

  public int outcome(int color) {
    return color == side ? outcome : reversed(outcome);
  }

  /** 0 if it is not known. */
  public int rating(int color) {
    return ratings[color];
  }

  /** The lower of the two ratings, by which the best games are chosen. */
  public int strength() {
    return Math.min(ratings[0], ratings[1]);
  }

  /** The opponent's rating in a player's report, and else the mean of those known; or 0. */
  public int level() {
    if (scope.isForPlayer()) {
      return ratings[side ^ 1];
    }
    long sum = (long) ratings[0] + ratings[1];
    return (int) (ratings[0] > 0 && ratings[1] > 0 ? sum / 2 : sum);
  }

  /** The class of the {@link #level} in {@link Scale#RATING}. */
  public int band() {
    return Scale.band(level());
  }

  /** A class of {@link Scale#SPEED}. */
  public int speed() {
    return speed;
  }

  /** See {@link Dates}. */
  public int date() {
    return date;
  }

  public int plies() {
    return plies;
  }

  /** In whole moves. */
  public int length() {
    return (plies + 1) / 2;
  }

  /** The caller must not change it. */
  public Position start() {
    return start;
  }

  /** The colour that is to move after this many half-moves. */
  public int colorAt(int index) {
    return (start.turn() + index) & 1;
  }

  public int moveNumberAt(int index) {
    return start.moveNumber() + (start.turn() + index) / 2;
  }

  public @Nullable OpeningKey opening() {
    return opening;
  }

  /** Where the filters' search found the game; null if they have none. */
  public @Nullable Match match() {
    return selected.match();
  }

  /** The half-move at which to open the game for a row that is about no move of its own. */
  public int focus() {
    Match match = match();
    return match == null ? 0 : match.ply();
  }

  public boolean isMate() {
    return ending() == Ending.CHECKMATE;
  }

  /** The names of the mate, if the game ends in one. */
  public List<MatePattern> patterns() {
    return patterns;
  }

  /** The most specific of the mate's patterns. */
  public @Nullable MatePattern mainPattern() {
    return patterns.isEmpty() || patterns.get(0).isProblemTerm() ? null : patterns.get(0);
  }

  /** A class of {@link Scale#PIECE}. */
  public int matingPiece() {
    return pieces.read();
  }

  public GameNotes notes() {
    if (!hasReadNotes) {
      notes.load();
      hasReadNotes = true;
    }
    return notes;
  }

  /**
   * The board after this many half-moves, valid until the next call. Going forwards is quickest.
   */
  public Position positionAfter(int ply) {
    if (ply < pliesOnBoard) {
      board.copyFrom(start);
      pliesOnBoard = 0;
    }
    int[] moves = played().moves(ply);
    for (; pliesOnBoard < ply; pliesOnBoard++) {
      board.play(moves[pliesOnBoard]);
    }
    return board;
  }

  public PlayedMoves played() {
    if (!isReplaying) {
      played.open(start, at(Column.MOVES).into(san), plies);
      isReplaying = true;
    }
    return played;
  }

  private String naming() {
    return Objects.requireNonNull(scope.namings().get(source()));
  }
}
