package escaque.report.figures;

import escaque.text.Phrase;

/**
 * A column of a table.
 *
 * @param isShown whether the page's table has it; the data files have every column
 */
public record Column(String id, Phrase title, Kind kind, boolean isShown) {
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

  public static Column of(Kind kind, String id, String english, String spanish) {
    return new Column(id, new Phrase(english, spanish), kind, true);
  }

  public Column hidden() {
    return new Column(id, title, kind, false);
  }
}
