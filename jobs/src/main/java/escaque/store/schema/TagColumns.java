package escaque.store.schema;

import escaque.pgn.score.Tag;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which tags have a column of their own. */
public final class TagColumns {
  private static final Map<Column, Tag> TAGS = new EnumMap<>(Column.class);
  private static final Map<Tag, Column> COLUMNS = new EnumMap<>(Tag.class);

  static {
    pair(Tag.EVENT, Column.EVENT);
    pair(Tag.SITE, Column.SITE);
    pair(Tag.DATE, Column.DATE_TAG);
    pair(Tag.ROUND, Column.ROUND);
    pair(Tag.WHITE, Column.WHITE);
    pair(Tag.BLACK, Column.BLACK);
    pair(Tag.RESULT, Column.RESULT);
    pair(Tag.UTC_DATE, Column.UTC_DATE);
    pair(Tag.UTC_TIME, Column.UTC_TIME);
    pair(Tag.WHITE_ELO, Column.WHITE_ELO);
    pair(Tag.BLACK_ELO, Column.BLACK_ELO);
    pair(Tag.WHITE_RATING_DIFF, Column.WHITE_RATING_DIFF);
    pair(Tag.BLACK_RATING_DIFF, Column.BLACK_RATING_DIFF);
    pair(Tag.WHITE_TITLE, Column.WHITE_TITLE);
    pair(Tag.BLACK_TITLE, Column.BLACK_TITLE);
    pair(Tag.ECO, Column.ECO_TAG);
    pair(Tag.OPENING, Column.OPENING_TAG);
    pair(Tag.VARIATION, Column.VARIATION_TAG);
    pair(Tag.TIME_CONTROL, Column.TIME_CONTROL);
    pair(Tag.TERMINATION, Column.TERMINATION);
    pair(Tag.VARIANT, Column.VARIANT);
    pair(Tag.EVENT_DATE, Column.EVENT_DATE);
    pair(Tag.ANNOTATOR, Column.ANNOTATOR);
  }

  private TagColumns() {}

  public static @Nullable Column of(Tag tag) {
    return COLUMNS.get(tag);
  }

  public static @Nullable Tag tagOf(Column column) {
    return TAGS.get(column);
  }

  private static void pair(Tag tag, Column column) {
    TAGS.put(column, tag);
    COLUMNS.put(tag, column);
  }
}
