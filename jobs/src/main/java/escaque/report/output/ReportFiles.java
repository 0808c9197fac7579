package escaque.report.output;

import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.page.ReportPage;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.function.Failable;

/** The files of a report. */
public final class ReportFiles {
  private static final String JSON = "report.json";

  public static final OutputFolder.Kind KIND =
      new OutputFolder.Kind(
          "report", new Phrase("report", "el informe"), List.of(OutputFolder.PAGE, JSON));

  private ReportFiles() {}

  /** Each file's name and text. */
  public static Map<String, String> of(Report report, Language language) throws IOException {
    CompletableFuture<String> page =
        CompletableFuture.supplyAsync(Failable.asSupplier(() -> ReportPage.of(report, language)));
    Map<String, String> files = new LinkedHashMap<>();
    for (Table table : report.tables()) {
      files.put(table.id() + ".csv", CsvFile.of(table, language));
    }
    files.put(JSON, JsonFile.of(report, language));
    files.put(OutputFolder.PAGE, page.join());
    return files;
  }
}
