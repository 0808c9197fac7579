package escaque.report.output;

import escaque.console.CsvCells;
import escaque.report.figures.CellText;
import escaque.report.figures.Table;
import escaque.text.Language;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** A table as CSV. */
final class CsvFile {
  private CsvFile() {}

  static String of(Table table, Language language) throws IOException {
    CellText cells = new CellText(language);
    StringBuilder text = new StringBuilder();
    try (CSVPrinter out = new CSVPrinter(text, CSVFormat.RFC4180)) {
      out.printRecord(DataFields.names(table));
      for (Table.Row row : table.rows()) {
        for (Object field : DataFields.of(table, row, cells)) {
          out.print(cell(field));
        }
        out.println();
      }
    }
    return text.toString();
  }

  private static @Nullable Object cell(@Nullable Object field) {
    if (field instanceof Double number) {
      return BigDecimal.valueOf(number).toPlainString();
    }
    return field instanceof String words ? CsvCells.text(words) : field;
  }
}
