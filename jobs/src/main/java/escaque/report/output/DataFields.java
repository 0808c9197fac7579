package escaque.report.output;

import escaque.report.figures.CellText;
import escaque.report.figures.Label;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's cells as programs read them. */
final class DataFields {
  private DataFields() {}

  /** The names of a table's fields in the data files. */
  static List<String> names(Table table) {
    List<String> names = new ArrayList<>();
    for (TableColumn column : table.columns()) {
      names.add(column.id());
      if (column.kind() == TableColumn.Kind.LABEL) {
        names.add(column.id() + "_name");
      }
    }
    return names;
  }

  /** A row's fields in the data files: numbers, strings and nulls. */
  static List<@Nullable Object> of(Table table, Table.Row row, CellText cells) {
    List<@Nullable Object> fields = new ArrayList<>();
    for (int index = 0; index < table.columns().size(); index++) {
      Object cell = row.at(index);
      if (table.columns().get(index).kind() == TableColumn.Kind.LABEL) {
        fields.add(cell instanceof Label label ? label.id() : null);
      }
      fields.add(cell == null || cell instanceof Number ? cell : cells.words(cell));
    }
    return fields;
  }
}
