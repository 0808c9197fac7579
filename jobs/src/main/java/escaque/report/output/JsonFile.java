package escaque.report.output;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import escaque.console.InertJson;
import escaque.report.figures.CellText;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.text.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code report.json}. */
final class JsonFile {
  private static final int FORMAT = 1;
  private static final ObjectWriter JSON = new ObjectMapper().writer();

  private JsonFile() {}

  static String of(Report report, Language language) throws IOException {
    CellText cells = new CellText(language);
    Map<String, Object> totals = new LinkedHashMap<>();
    totals.put("games", report.totals().games());
    for (GameTotals.Total part : report.totals().parts()) {
      totals.put(part.label().id(), part.games());
    }
    Map<String, Object> sections = new LinkedHashMap<>();
    for (Report.Chapter chapter : report.chapters()) {
      Map<String, Object> tables = new LinkedHashMap<>();
      chapter.tables().forEach(table -> tables.put(table.id(), rows(table, cells)));
      sections.put(chapter.section().id(), tables);
    }
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("format", FORMAT);
    root.put("language", language.name().toLowerCase(Locale.ROOT));
    root.put("subject", report.subject());
    root.put("filters", report.filters().stream().map(cells::words).toList());
    root.put("notices", report.notices().stream().map(cells::words).toList());
    root.put("totals", totals);
    root.put("sections", sections);
    DefaultIndenter indenter = new DefaultIndenter(" ", "\n");
    return InertJson.of(
            JSON.with(new DefaultPrettyPrinter().withObjectIndenter(indenter))
                .writeValueAsString(root))
        + '\n';
  }

  private static List<Object> rows(Table table, CellText cells) {
    List<String> names = DataFields.names(table);
    List<Object> rows = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      List<@Nullable Object> fields = DataFields.of(table, row, cells);
      for (int index = 0; index < names.size(); index++) {
        object.put(names.get(index), fields.get(index));
      }
      rows.add(object);
    }
    return rows;
  }
}
