package escaque.query;

import escaque.console.Console;
import escaque.console.TextColumns;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Lines up tab-separated cells under their headings. The first page of rows sets the widths. */
final class TextTable {
  private final StructField[] fields;
  private @Nullable TextColumns columns;

  TextTable(StructField[] fields) {
    this.fields = fields;
  }

  String layOut(String page) {
    List<List<String>> rows = page.lines().map(line -> List.of(line.split("\t", -1))).toList();
    StringBuilder text = new StringBuilder();
    if (columns == null) {
      List<String> headings =
          Arrays.stream(fields).map(field -> Console.inert(field.name())).toList();
      columns =
          new TextColumns(
              Stream.concat(Stream.of(headings), rows.stream()).toList(),
              index -> fields[index].dataType() instanceof NumericType);
      text.append(columns.line(headings)).append('\n').append(columns.rule()).append('\n');
    }
    for (List<String> row : rows) {
      text.append(columns.line(row)).append('\n');
    }
    return text.toString();
  }
}
