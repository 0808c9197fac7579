package escaque.export;

/** CSV cells as spreadsheets read them. */
public final class Cells {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private Cells() {}

  /** Puts an apostrophe before text that would be run as a formula. PGN's lone dash is safe. */
  public static String text(String text) {
    String start = text.stripLeading();
    boolean isFormula = start.length() > 1 && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0;
    return isFormula || text.startsWith("\t") || text.startsWith("\r") ? "'" + text : text;
  }
}
