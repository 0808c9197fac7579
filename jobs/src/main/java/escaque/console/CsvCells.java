package escaque.console;

/** Users' text as CSV cells that neither a spreadsheet nor a terminal will act on. */
public final class CsvCells {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private CsvCells() {}

  /**
   * Puts an apostrophe before text that would be run as a formula; PGN's lone dash is safe. CSV has
   * no escapes, so control and direction characters are replaced, but for tabs and line feeds.
   */
  public static String text(String text) {
    String inert = Console.inertLines(text);
    String start = inert.stripLeading();
    boolean isFormula = start.length() > 1 && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0;
    return isFormula || inert.startsWith("\t") || inert.startsWith("\r") ? "'" + inert : inert;
  }
}
