package escaque.report.figures;

import escaque.console.Counts;
import escaque.text.Language;
import escaque.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Turns the cells of a table into text in one language. */
public record CellText(Language language) {
  /** A cell with the separators, decimals and sign of its kind of column. */
  public String text(TableColumn column, @Nullable Object cell) {
    if (!(cell instanceof Number number)) {
      return cell == null && column.kind().isNumeric() ? "–" : words(cell);
    }
    double value = number.doubleValue();
    return switch (column.kind()) {
      case COUNT, RESULTS -> Numbers.text(value, 0, language);
      case POINTS -> Numbers.text(value, value % 0.5 == 0 ? 1 : 2, language);
      case DECIMAL -> decimal(value);
      case PERCENT, SHARE -> decimal(value) + "%";
      case SCORE -> Numbers.text(value, 1, language) + "%";
      case DIFFERENCE -> (value >= 0.05 ? "+" : "") + Numbers.text(value, 1, language);
      case NUMBER, TEXT, LABEL -> number.toString();
    };
  }

  public String text(Table table, Table.Row row, String column) {
    return text(table.column(column), row.at(column));
  }

  /** A small value keeps a second decimal, so that it does not read as zero. */
  private String decimal(double value) {
    if (value > 0 && value < 0.005) {
      return "<" + Numbers.text(0.01, 2, language);
    }
    return Numbers.text(value, value > 0 && value < 0.95 ? 2 : 1, language);
  }

  public String words(@Nullable Object cell) {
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

  /** Says that a list is cut, as in "3 of 6"; null if it is whole. */
  public @Nullable String cut(long shown, long total) {
    return shown >= total
        ? null
        : words(Phrase.of("{0} of {1}", "{0} de {1}", Counts.number(shown), Counts.number(total)));
  }
}
