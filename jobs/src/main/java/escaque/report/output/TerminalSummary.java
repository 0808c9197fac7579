package escaque.report.output;

import escaque.console.Console;
import escaque.console.TextColumns;
import escaque.report.figures.CellText;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The short report for the terminal: the totals and the first rows of the main tables. */
public final class TerminalSummary {
  private static final int MAX_ROWS = 12;

  private final CellText cells;
  private final StringBuilder text = new StringBuilder();

  private TerminalSummary(Language language) {
    cells = new CellText(language);
  }

  public static String of(Report report, Language language) {
    TerminalSummary summary = new TerminalSummary(language);
    summary.print(report);
    return summary.text.toString();
  }

  private void print(Report report) {
    line(report.subject() + ": " + cells.words(report.totals().headline()));
    line(report.totals().leftOut());
    report.filters().forEach(filter -> line(Phrase.of("Filter: {0}", "Filtro: {0}", filter)));
    report.notices().forEach(this::line);
    for (Report.Chapter chapter : report.chapters()) {
      Phrase absence = chapter.absence();
      if (absence == null) {
        chapter.tables().stream()
            .filter(table -> !table.summaryColumns().isEmpty())
            .forEach(this::print);
      } else if (report.totals().counted() > 0) {
        line("");
        line(chapter.section().title());
        line("  " + cells.words(absence));
      }
    }
  }

  private void print(Table table) {
    line("");
    line(table.title());
    if (table.rows().isEmpty()) {
      line("  " + cells.words(table.whenEmpty()));
      return;
    }
    List<TableColumn> shown = table.summaryColumns().stream().map(table::column).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(shown.stream().map(column -> cells.words(column.title())).toList());
    for (Table.Row row : table.rows().stream().limit(MAX_ROWS).toList()) {
      rows.add(shown.stream().map(column -> cells.text(table, row, column.id())).toList());
    }
    TextColumns columns = new TextColumns(rows, index -> shown.get(index).kind().isNumeric());
    rows.forEach(row -> line("  " + columns.line(row)));
    String cut = cells.cut(rows.size() - 1, table.totalRows());
    if (cut != null) {
      line("  (" + cut + ")");
    }
  }

  private void line(Object words) {
    text.append(Console.inert(cells.words(words)).stripTrailing()).append('\n');
  }
}
