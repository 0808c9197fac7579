package escaque.sql;

import escaque.console.Console;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;

/** Lines up tab-separated cells under their headings. The first page of rows sets the widths. */
final class TextTable {
  /** A longer cell is printed whole, and pushes the rest of its own row aside. */
  private static final int WIDEST = 90;

  private final StructField[] columns;
  private final int[] widths;
  private boolean hasHeadings;

  TextTable(StructField[] columns) {
    this.columns = columns;
    this.widths = new int[columns.length];
  }

  String layOut(String page) {
    List<String[]> rows = new ArrayList<>(page.lines().map(line -> line.split("\t", -1)).toList());
    if (!hasHeadings) {
      rows.add(0, Arrays.stream(columns).map(c -> Console.inert(c.name())).toArray(String[]::new));
      rows.forEach(this::widenFor);
      rows.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new));
      hasHeadings = true;
    }
    StringBuilder text = new StringBuilder();
    for (String[] row : rows) {
      text.append(line(row)).append('\n');
    }
    return text.toString();
  }

  private void widenFor(String[] row) {
    for (int index = 0; index < widths.length; index++) {
      widths[index] = Math.max(widths[index], Math.min(WIDEST, width(row[index])));
    }
  }

  private String line(String[] row) {
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < widths.length; index++) {
      String gap = " ".repeat(Math.max(0, widths[index] - width(row[index])));
      boolean isNumber = columns[index].dataType() instanceof NumericType;
      line.append(isNumber ? gap + row[index] : row[index] + gap).append("  ");
    }
    return line.toString().stripTrailing();
  }

  private static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }
}
