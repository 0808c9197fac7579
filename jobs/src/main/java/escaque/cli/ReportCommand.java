package escaque.cli;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.importer.ImportSettings;
import escaque.importer.Importer;
import escaque.report.Reporter;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.output.OutputFolder;
import escaque.report.output.ReportFiles;
import escaque.report.output.TerminalSummary;
import escaque.select.Filters;
import escaque.store.table.Database;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.List;
import java.util.Set;

final class ReportCommand extends Command {
  private final CollectionFlags collection = include(new CollectionFlags("report"));
  private final Flag<String> out =
      option("--out DIR", "The folder for the page and the data files. By default, report.");
  private final Flag<List<String>> only =
      commaSeparated(
          "--only SECTION",
          "Only these: overview, player, event, search, openings, mates, annotations, tactics, endgames, quality.");
  private final FilterFlags filters = include(new FilterFlags());
  private final OpeningFlags openings = include(new OpeningFlags());
  private final ReadFlags read = include(new ReadFlags());
  private final SparkFlags spark = include(new SparkFlags());

  ReportCommand(Console console) {
    super(console, "Report on openings, mates, annotations and tactics, as a page, JSON and CSV.");
  }

  @Override
  public Integer call() throws IOException {
    collection.check(read.options());
    spark.apply();
    Set<Section> sections = Section.named(only.or(List.of()));
    Filters wanted = filters.filters();
    OutputFolder folder = OutputFolder.at(out.or("report"), ReportFiles.KIND, collection.inputs());
    OpeningBook book = openings.book();
    Report report =
        collection.use(
            this,
            new Importer(console, new ImportSettings(read.options(), book)),
            database -> {
              requireOwnBook(database, book);
              return new Reporter(console, wanted, sections, book)
                  .on(database, collection.subject());
            });
    Language spoken = console.language();
    folder.write(ReportFiles.of(report, spoken));
    console.print(TerminalSummary.of(report, spoken));
    console.note(
        Phrase.of("The report is in {0}", "El informe está en {0}", folder.page()).in(spoken));
    return 0;
  }

  private void requireOwnBook(Database database, OpeningBook book) {
    if (collection.inputs().isEmpty()
        && !book.id().equals(OpeningBook.standard().id())
        && database.sources().stream().noneMatch(s -> s.naming().id().equals(book.id()))) {
      throw new UserError(
          Phrase.of(
              "the database's openings were not named by {0}; --openings takes effect on import",
              "las aperturas de la base de datos no se nombraron con {0}; --openings se aplica al"
                  + " importar",
              book.name()));
    }
  }
}
