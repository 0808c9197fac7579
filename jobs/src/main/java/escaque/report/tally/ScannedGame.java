package escaque.report.tally;

import escaque.analysis.Ending;
import escaque.analysis.mate.MatePatterns;
import escaque.pgn.score.Result;
import escaque.problem.Status;
import escaque.report.figures.Label;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Square;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.rows.Starts;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The current row of a scan, as the sections see it. A column is read only if one asks for it. */
public final class ScannedGame {
  static final int NO_YEAR = 0;

  /** A tag is cut to this length in an example, so that the page stays small. */
  private static final int MAX_TAG = 200;

  private final Rows rows;
  private final Replay replay;
  private final IntFunction<String> namings;
  private final Values[] columns = new Values[Column.ALL.size()];
  private final Utf8Buffer san = new Utf8Buffer();
  private final ScannedNotes notes;
  private final Starts starts;
  private final Vocabulary<Integer> whiteOutcomes;
  private final Vocabulary<Integer> speeds;
  private final Vocabulary<Ending> endings;
  private final Vocabulary<Integer> patterns;
  private final Vocabulary<Integer> pieces;
  private final int[] ratings = new int[2];
  private Position start = Position.initial();
  private Ending ending = Ending.UNKNOWN;
  private @Nullable Family family;
  private boolean isReplaying;
  private long matePatterns;
  private int side;
  private int outcome;
  private int plies;
  private int speed;

  /** The namings give the name of each source's table of openings. */
  ScannedGame(Rows rows, Replay replay, IntFunction<String> namings) {
    this.rows = rows;
    this.replay = replay;
    this.namings = namings;
    starts = new Starts(rows);
    notes = new ScannedNotes(rows);
    whiteOutcomes = new Vocabulary<>(at(Column.RESULT), ScannedGame::whiteOutcome);
    speeds = new Vocabulary<>(at(Column.SPEED), id -> classOf(Scale.SPEED, id));
    endings =
        new Vocabulary<>(
            at(Column.ENDING), id -> Objects.requireNonNullElse(Ending.byId(id), Ending.UNKNOWN));
    patterns =
        new Vocabulary<>(
            at(Column.MATE_PATTERNS),
            id -> MatePatterns.ALL.indexOf(Objects.requireNonNull(MatePatterns.byId(id))));
    pieces = new Vocabulary<>(at(Column.MATING_PIECE), id -> classOf(Scale.PIECE, id));
  }

  /** Reads what nearly every section needs of a counted game, which is seen from this side. */
  public void load(int newSide) {
    side = newSide;
    ratings[Color.WHITE] = at(Column.WHITE_ELO).integerOr(0);
    ratings[Color.BLACK] = at(Column.BLACK_ELO).integerOr(0);
    int forWhite = whiteOutcomes.read();
    outcome = side == Color.WHITE || forWhite == Outcomes.UNFINISHED ? forWhite : 2 - forWhite;
    plies = at(Column.PLIES).integer();
    speed = speeds.read();
    ending = endings.read();
    start = starts.current();
    String name = at(Column.OPENING).text();
    family = name == null ? null : new Family(name, side, namings.apply(source()));
    isReplaying = false;
    matePatterns = 0;
    if (isMate()) {
      Values list = at(Column.MATE_PATTERNS);
      for (boolean more = list.firstEntry(); more; more = list.nextEntry()) {
        matePatterns |= 1L << patterns.read();
      }
    }
  }

  Status status() {
    return rows.status();
  }

  /** Unique in the database. */
  long id() {
    return rows.id();
  }

  int source() {
    return at(Column.SOURCE_ID).integer();
  }

  long fingerprint() {
    return at(Column.FINGERPRINT).longInteger();
  }

  /** The colour from whose side results are given. */
  public int side() {
    return side;
  }

  /** See {@link Outcomes#UNFINISHED}. */
  public int outcome() {
    return outcome;
  }

  /** 0 if it is not known. */
  int rating(int color) {
    return ratings[color];
  }

  /** The mean of the ratings that are known, rounded down, or 0. */
  public int meanRating() {
    long sum = (long) ratings[0] + ratings[1];
    return (int) (ratings[0] > 0 && ratings[1] > 0 ? sum / 2 : sum);
  }

  int band() {
    return Scale.band(meanRating());
  }

  int speed() {
    return speed;
  }

  int year() {
    return at(Column.YEAR).integerOr(NO_YEAR);
  }

  public int plies() {
    return plies;
  }

  /** In whole moves. */
  int length() {
    return (plies + 1) / 2;
  }

  public boolean hasUsualStart() {
    return start.isInitial();
  }

  /** The colour that is to move after this many half-moves. */
  int colorAt(int index) {
    return (start.turn() + index) & 1;
  }

  int moveNumberAt(int index) {
    return start.moveNumber() + (start.turn() + index) / 2;
  }

  Ending ending() {
    return ending;
  }

  @Nullable Family family() {
    return family;
  }

  String eco() {
    return text(Column.ECO);
  }

  String variation() {
    return text(Column.VARIATION);
  }

  boolean isMate() {
    return ending == Ending.CHECKMATE;
  }

  boolean isMiniature() {
    return at(Column.MINIATURE).flag();
  }

  /** Bit n is the nth of {@link MatePatterns#ALL}, so the lowest is the main name. */
  long matePatterns() {
    return matePatterns;
  }

  /** A class of {@link Scale#PIECE}. */
  int matingPiece() {
    return pieces.read();
  }

  int kingSquare() {
    return Square.parse(text(Column.KING_SQUARE));
  }

  String player(int color) {
    return text(color == Color.WHITE ? Column.WHITE : Column.BLACK);
  }

  String moves() {
    return text(Column.MOVES);
  }

  ScannedNotes notes() {
    notes.load(plies);
    return notes;
  }

  public Replay replay() {
    if (!isReplaying) {
      replay.open(start, at(Column.MOVES).into(san), plies);
      isReplaying = true;
    }
    return replay;
  }

  /** This needs no {@link #load}, so it also serves for bad games. */
  Example example() {
    return new Example(
        source(),
        at(Column.GAME).longInteger(),
        at(Column.LINE).longInteger(),
        tag(Column.WHITE),
        tag(Column.BLACK),
        at(Column.WHITE_ELO).integerOr(0),
        at(Column.BLACK_ELO).integerOr(0),
        tag(Column.EVENT),
        tag(Column.SITE),
        tag(Column.DATE_TAG),
        tag(Column.RESULT),
        at(Column.START_FEN).text(),
        at(Column.CHESS960).flag(),
        moves());
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap with no boxing or checks, for every cell read.
  Values at(Column column) {
    int index = column.ordinal();
    if (columns[index] == null) {
      columns[index] = rows.values(column);
    }
    return columns[index];
  }

  Values at(Column list, int field) {
    return rows.values(list, field);
  }

  private String text(Column column) {
    return Objects.requireNonNullElse(at(column).text(), "");
  }

  private @Nullable String tag(Column column) {
    return StringUtils.abbreviate(at(column).text(), "…", MAX_TAG);
  }

  private static int whiteOutcome(String marker) {
    List<Result> byHalfPoints = List.of(Result.BLACK_WINS, Result.DRAW, Result.WHITE_WINS);
    int halfPoints = byHalfPoints.stream().map(Result::marker).toList().indexOf(marker);
    return halfPoints < 0 ? Outcomes.UNFINISHED : halfPoints;
  }

  private static int classOf(Scale scale, String id) {
    int index = scale.labels().stream().map(Label::id).toList().indexOf(id);
    return index < 0 ? scale.size() : index;
  }
}
