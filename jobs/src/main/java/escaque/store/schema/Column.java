package escaque.store.schema;

import static escaque.store.codec.ColumnSpec.Pattern.REPEATING;
import static escaque.store.codec.ColumnSpec.Pattern.RISING;
import static escaque.store.codec.ColumnSpec.Pattern.UNIQUE;
import static escaque.store.codec.Shape.listOf;

import escaque.store.codec.ColumnSpec;
import escaque.store.codec.Shape;
import escaque.store.codec.Shape.Field;
import escaque.store.codec.Shape.Kind;
import java.util.List;
import java.util.Locale;

/**
 * The columns of a game's row, in order; docs/database.md says what each holds. Files are read by
 * name, so a new one may go anywhere. It is null in older rows until they are upgraded.
 */
public enum Column {
  SOURCE(Kind.TEXT),
  SOURCE_ID(Kind.INT),
  GAME(Kind.LONG, RISING),
  LINE(Kind.LONG, RISING),
  STATUS(Kind.TEXT),

  WHITE(Kind.TEXT),
  BLACK(Kind.TEXT),
  RESULT(Kind.TEXT),
  WHITE_ELO(Kind.INT),
  BLACK_ELO(Kind.INT),
  EVENT(Kind.TEXT),
  SITE(Kind.TEXT),
  ROUND(Kind.TEXT),
  DATE(Kind.DATE),
  YEAR(Kind.INT),
  MONTH(Kind.INT),
  // As differences it would be smaller, but fastparquet misreads ones so wide.
  STARTED_AT(Kind.TIMESTAMP),

  MOVES(Kind.TEXT, UNIQUE),
  PLIES(Kind.INT),
  START_FEN(Kind.TEXT),
  CHESS960(Kind.FLAG),
  NOTATION(Kind.TEXT),

  ECO(Kind.TEXT),
  OPENING(Kind.TEXT),
  VARIATION(Kind.TEXT),
  SPEED(Kind.TEXT),
  BASE_TIME(Kind.DOUBLE),
  INCREMENT(Kind.DOUBLE),
  ENDING(Kind.TEXT),
  MATERIAL(Kind.TEXT),
  MINIATURE(Kind.FLAG),
  MATE_PATTERNS(listOf(Kind.TEXT)),
  MATING_PIECE(Kind.TEXT),
  KING_SQUARE(Kind.TEXT),
  FINAL_FEN(Kind.TEXT),

  CLOCKS(listOf(Kind.DOUBLE)),
  MOVE_TIMES(listOf(Kind.DOUBLE)),
  EVALS(listOf(Kind.INT)),
  EVAL_SOURCE(Kind.TEXT),
  GLYPHS(listOf(new Field("ply", Kind.INT), new Field("nag", Kind.INT))),
  COMMENTS(Kind.INT),
  VARIATIONS(Kind.INT),
  MOVETEXT(Kind.TEXT, UNIQUE),

  DATE_TAG(Kind.TEXT),
  UTC_DATE(Kind.TEXT),
  UTC_TIME(Kind.TEXT),
  EVENT_DATE(Kind.TEXT),
  WHITE_TITLE(Kind.TEXT),
  BLACK_TITLE(Kind.TEXT),
  WHITE_RATING_DIFF(Kind.INT),
  BLACK_RATING_DIFF(Kind.INT),
  ECO_TAG(Kind.TEXT),
  OPENING_TAG(Kind.TEXT),
  VARIATION_TAG(Kind.TEXT),
  TIME_CONTROL(Kind.TEXT),
  TERMINATION(Kind.TEXT),
  VARIANT(Kind.TEXT),
  ANNOTATOR(Kind.TEXT),
  TAG_NAMES(Kind.TEXT),
  OTHER_TAGS(listOf(new Field("name", Kind.TEXT), new Field("value", Kind.TEXT))),

  FINGERPRINT(Kind.LONG, UNIQUE),
  RICHNESS(Kind.INT),
  LINK_HASH(Kind.INT),
  TIME_OF_DAY(Kind.INT, RISING),

  PROBLEMS(
      listOf(
          new Field("code", Kind.TEXT),
          new Field("line", Kind.LONG),
          new Field("column", Kind.INT),
          new Field("ply", Kind.INT),
          new Field("message", Kind.TEXT))),
  ORIGINAL(Kind.BYTES, UNIQUE);

  public static final List<Column> ALL = List.of(values());

  @SuppressWarnings("ImmutableEnumChecker") // A shape's list cannot be changed.
  private final ColumnSpec spec;

  Column(Kind kind) {
    this(Shape.of(kind));
  }

  Column(Shape shape) {
    spec = new ColumnSpec(name().toLowerCase(Locale.ROOT), shape, REPEATING);
  }

  Column(Kind kind, ColumnSpec.Pattern pattern) {
    spec = new ColumnSpec(name().toLowerCase(Locale.ROOT), Shape.of(kind), pattern);
  }

  /** The name that is stored. */
  public String id() {
    return spec.name();
  }

  public Shape shape() {
    return spec.shape();
  }

  public ColumnSpec spec() {
    return spec;
  }
}
