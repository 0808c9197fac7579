package escaque.report.output;

import escaque.report.figures.Label;
import escaque.report.figures.Line;
import escaque.report.figures.Numbers;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cells as people read them, and as programs do. */
record Cells(Language language) {
  /** A cell for people. */
  String text(TableColumn column, @Nullable Object cell) {
    if (!(cell instanceof Number number)) {
      return cell == null && column.kind().isNumeric() ? "–" : words(cell);
    }
    double value = number.doubleValue();
    return switch (column.kind()) {
      case COUNT, RESULTS -> Numbers.text(value, 0, language);
      case DECIMAL -> decimal(value);
      case PERCENT, SHARE -> decimal(value) + "%";
      case SCORE -> Numbers.text(value, 1, language) + "%";
      case DIFFERENCE -> (value >= 0.05 ? "+" : "") + Numbers.text(value, 1, language);
      case NUMBER, TEXT, LABEL -> number.toString();
    };
  }

  String text(Table table, Table.Row row, String column) {
    return text(table.column(column), row.at(column));
  }

  /** A rare thing keeps a second decimal, so that it does not read as none. */
  private String decimal(double value) {
    if (value > 0 && value < 0.005) {
      return "<" + Numbers.text(0.01, 2, language);
    }
    return Numbers.text(value, value > 0 && value < 0.95 ? 2 : 1, language);
  }

  String words(@Nullable Object cell) {
    if (cell instanceof Label label) {
      return label.name().in(language);
    }
    if (cell instanceof Phrase phrase) {
      return phrase.in(language);
    }
    if (cell instanceof Line line) {
      return line.text(language);
    }
    return cell == null ? "" : cell.toString();
  }

  /** The names of a table's fields in the data files. */
  static List<String> fieldNames(Table table) {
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
  List<@Nullable Object> fields(Table table, Table.Row row) {
    List<@Nullable Object> fields = new ArrayList<>();
    for (int index = 0; index < table.columns().size(); index++) {
      Object cell = row.at(index);
      if (table.columns().get(index).kind() == TableColumn.Kind.LABEL) {
        fields.add(cell instanceof Label label ? label.id() : null);
      }
      fields.add(cell == null || cell instanceof Number ? cell : words(cell));
    }
    return fields;
  }
}
