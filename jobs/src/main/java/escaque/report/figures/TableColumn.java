package escaque.report.figures;

import escaque.text.Phrase;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table.
 *
 * @param isShown whether the page's table has it; the data files have every column
 * @param base the column that counts the cases behind this rate, if it is one
 */
public record TableColumn(
    String id, Phrase title, Kind kind, boolean isShown, @Nullable String base) {
  /** A rate on fewer cases is drawn faintly, and never leads a ranking. */
  public static final int ENOUGH_CASES = 10;

  /** What a column holds. Any cell may be null, for a figure that does not exist. */
  public enum Kind {
    /** A string, a {@link Phrase} or a {@link Line}. */
    TEXT,
    /** A {@link Label}, which is two fields in the data files. */
    LABEL,
    COUNT,
    /** A whole number that is written without separators, such as a year or a rating. */
    NUMBER,
    DECIMAL,
    /** Whole, half or quarter points, which are never rounded. */
    POINTS,
    PERCENT,
    /** A percentage that is drawn as a bar. */
    SHARE,
    /** Percentage points, with their sign. */
    DIFFERENCE,
    /** A count of wins; the next two columns hold the draws and the losses. */
    RESULTS,
    /** A percentage; the next two columns hold the ends of its interval. */
    SCORE;

    public boolean isNumeric() {
      return this != TEXT && this != LABEL;
    }
  }

  public TableColumn(String id, Phrase title, Kind kind, boolean isShown) {
    this(id, title, kind, isShown, null);
  }

  public static TableColumn of(Kind kind, String id, String english, String spanish) {
    return new TableColumn(id, new Phrase(english, spanish), kind, true);
  }

  public TableColumn hidden() {
    return new TableColumn(id, title, kind, false, base);
  }

  public TableColumn restingOn(String column) {
    return new TableColumn(id, title, kind, isShown, column);
  }
}
