package escaque.console;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Lines up cells in a terminal: numbers to the right, and words to the left. */
public final class TextColumns {
  /** A longer cell is printed whole, and pushes the rest of its own row aside. */
  private static final int WIDEST = 90;

  private final int[] widths;
  private final IntPredicate isNumeric;

  /** Makes each column as wide as it is in these rows, of which there is at least one. */
  public TextColumns(List<List<String>> rows, IntPredicate isNumeric) {
    this.widths = new int[rows.get(0).size()];
    this.isNumeric = isNumeric;
    for (List<String> row : rows) {
      for (int index = 0; index < widths.length; index++) {
        widths[index] = Math.max(widths[index], Math.min(WIDEST, width(row.get(index))));
      }
    }
  }

  /** The number of code points, so that a surrogate pair takes one column. */
  public static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  public String line(List<String> row) {
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < widths.length; index++) {
      String cell = row.get(index);
      String gap = " ".repeat(Math.max(0, widths[index] - width(cell)));
      line.append(isNumeric.test(index) ? gap + cell : cell + gap).append("  ");
    }
    return line.toString().stripTrailing();
  }

  /** Dashes as wide as each column. */
  public String rule() {
    return line(Arrays.stream(widths).mapToObj("-"::repeat).toList());
  }
}
