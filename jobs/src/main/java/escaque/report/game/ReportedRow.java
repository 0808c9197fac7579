package escaque.report.game;

import escaque.analysis.Ending;
import escaque.people.People;
import escaque.pgn.score.Result;
import escaque.problem.Status;
import escaque.rules.Color;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a report may ask of any row, even a bad game's. A column is read only on demand. */
public sealed class ReportedRow permits ReportedGame {
  /** Tags are cut to this length, so that a huge one costs neither time nor room. */
  public static final int MAX_TAG = 200;

  /** An outcome is a side's half-points, or this for a game with no result. */
  public static final int UNFINISHED = 3;

  private final Rows rows;
  private final People people;
  private final Supplier<String> events;
  private final Vocabulary<Ending> endings;
  private final Vocabulary<Integer> whiteOutcomes;
  private final Values[] columns = new Values[Column.ALL.size()];

  public ReportedRow(Rows rows, KnownNames names) {
    this.rows = rows;
    people = names.people();
    events = names.events().reader(rows);
    endings =
        new Vocabulary<>(
            rows.values(Column.ENDING),
            id -> Objects.requireNonNullElse(Ending.byId(id), Ending.UNKNOWN));
    whiteOutcomes = new Vocabulary<>(rows.values(Column.RESULT), ReportedRow::whiteOutcome);
  }

  public final Status status() {
    return rows.status();
  }

  /** Unique in the database. */
  public final long id() {
    return rows.id();
  }

  public final int source() {
    return at(Column.SOURCE_ID).integer();
  }

  /** See {@link Dates}. */
  public final int readDate() {
    return Dates.of(at(Column.YEAR), at(Column.MONTH), at(Column.DATE));
  }

  /** See {@link #UNFINISHED}. */
  public final int readOutcome(int color) {
    return color == Color.WHITE ? whiteOutcomes.read() : reversed(whiteOutcomes.read());
  }

  /** 0 if it is not known. */
  public final int readRating(int color) {
    return at(color == Color.WHITE ? Column.WHITE_ELO : Column.BLACK_ELO).integerOr(0);
  }

  public final Ending ending() {
    return endings.read();
  }

  public final String storedName(int color) {
    return tag(color == Color.WHITE ? Column.WHITE : Column.BLACK);
  }

  /** The one name of whoever has a colour; empty if that is not known. */
  public final String person(int color) {
    String name = storedName(color);
    return StringUtils.containsOnly(name, "?-., ") ? "" : people.nameOf(name);
  }

  /** The one name of the game's event; empty if that is not known. */
  public final String event() {
    return StringUtils.abbreviate(events.get(), "…", MAX_TAG);
  }

  /** A tag's text, cut short if it is huge; empty if there is none. */
  public final String tag(Column column) {
    return Objects.requireNonNullElse(tagOrNull(column), "");
  }

  public final GameHeader header() {
    return new GameHeader(
        id(),
        source(),
        at(Column.GAME).longInteger(),
        at(Column.LINE).longInteger(),
        tagOrNull(Column.WHITE),
        tagOrNull(Column.BLACK),
        at(Column.WHITE_ELO).isNull() ? null : at(Column.WHITE_ELO).integer(),
        at(Column.BLACK_ELO).isNull() ? null : at(Column.BLACK_ELO).integer(),
        tagOrNull(Column.EVENT),
        tagOrNull(Column.SITE),
        tagOrNull(Column.DATE_TAG),
        tagOrNull(Column.RESULT));
  }

  public final ExampleGame example() {
    return new ExampleGame(
        header(),
        at(Column.START_FEN).text(),
        at(Column.CHESS960).flag(),
        Objects.requireNonNullElse(at(Column.MOVES).text(), ""));
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap with no boxing or checks, for every cell read.
  public final Values at(Column column) {
    int index = column.ordinal();
    if (columns[index] == null) {
      columns[index] = rows.values(column);
    }
    return columns[index];
  }

  /** One field of a list of structs. */
  public final Values at(Column list, int field) {
    return rows.values(list, field);
  }

  public static int reversed(int outcome) {
    return outcome == UNFINISHED ? outcome : 2 - outcome;
  }

  private static int whiteOutcome(String marker) {
    List<Result> byHalfPoints = List.of(Result.BLACK_WINS, Result.DRAW, Result.WHITE_WINS);
    int halfPoints = byHalfPoints.stream().map(Result::marker).toList().indexOf(marker);
    return halfPoints < 0 ? UNFINISHED : halfPoints;
  }

  private @Nullable String tagOrNull(Column column) {
    return StringUtils.abbreviate(at(column).text(), "…", MAX_TAG);
  }
}
