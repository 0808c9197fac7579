package escaque.report.output;

import escaque.console.Console;
import escaque.console.TextColumns;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The short report for the terminal: the totals and the first rows of the main tables. */
public final class Summary {
  private static final int MAX_ROWS = 12;

  private final Cells cells;
  private final StringBuilder text = new StringBuilder();

  private Summary(Language language) {
    cells = new Cells(language);
  }

  public static String of(Report report, Language language) {
    Summary summary = new Summary(language);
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
    if (table.rows().size() > MAX_ROWS) {
      line(
          Phrase.of(
              "  and {0} more", "  y {0} más", Numbers.count(table.rows().size() - MAX_ROWS)));
    }
  }

  private void line(Object words) {
    text.append(Console.inert(cells.words(words)).stripTrailing()).append('\n');
  }
}
