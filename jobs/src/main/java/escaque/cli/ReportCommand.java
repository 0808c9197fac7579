package escaque.cli;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.importer.Importer;
import escaque.pgn.ReadOptions;
import escaque.report.Reporter;
import escaque.report.TemporaryDatabase;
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
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

final class ReportCommand extends Command {
  private static final int NAMES_IN_SUBJECT = 3;

  private final Flag<List<String>> paths =
      parameters("INPUT", "0..*", "A file, a folder, or -; or give --db.");
  private final Flag<String> directory = option("--db DIR", "The database to report on.");
  private final Flag<String> out =
      option("--out DIR", "The folder for the page and the data files. By default, report.");
  private final Flag<List<String>> only =
      commaSeparated(
          "--only SECTION",
          "Only these: overview, player, event, search, openings, mates, annotations, tactics, endgames, quality.");
  private final Flag<Language> language =
      option("--lang en|es", Language.class, "The report's language.");
  private final FilterFlags filters = include(new FilterFlags());
  private final OpeningFlags openings = include(new OpeningFlags());
  private final ReadFlags read = include(new ReadFlags());
  private final SparkFlags spark = include(new SparkFlags());

  ReportCommand(Console console) {
    super(console, "Report on openings, mates, annotations and tactics, as a page, JSON and CSV.");
  }

  @Override
  public Integer call() throws IOException {
    if ((paths.orNull() == null) == (directory.orNull() == null)) {
      throw new UserError("report takes either PGN files or --db DIR; see `escaque report --help`");
    }
    if (directory.orNull() != null && !read.options().equals(ReadOptions.DEFAULT)) {
      throw new UserError("--notation and --encoding apply to PGN files, not to --db");
    }
    spark.apply();
    Set<Section> sections = Section.named(only.or(List.of()));
    Filters wanted = filters.filters();
    OutputFolder folder = OutputFolder.at(out.or("report"));
    Report report = report(new Reporter(console, wanted, sections, openings.book()));
    Language spoken = language.or(Language.EN);
    folder.write(ReportFiles.of(report, spoken));
    console.print(TerminalSummary.of(report, spoken));
    console.note(
        Phrase.of("The report is in {0}", "El informe está en {0}", folder.page()).in(spoken));
    return 0;
  }

  private Report report(Reporter reporter) throws IOException {
    if (directory.orNull() != null) {
      Database database = Database.open(directory.value());
      requireOwnBook(database, reporter.book());
      return reporter.on(database, subject(List.of(directory.value())));
    }
    try (TemporaryDatabase temporary = TemporaryDatabase.create()) {
      new Importer(console, read.options(), reporter.book()).run(paths.value(), temporary.path());
      return reporter.on(Database.open(temporary.path()), subject(paths.value()));
    }
  }

  private static void requireOwnBook(Database database, OpeningBook book) {
    if (!book.id().equals(OpeningBook.standard().id())
        && database.sources().stream().noneMatch(s -> s.naming().id().equals(book.id()))) {
      throw new UserError(
          "the database's openings were not named by "
              + book.name()
              + "; --openings takes effect on import");
    }
  }

  /** The last part of each path, which is what a title needs. */
  private static String subject(List<String> names) {
    String first =
        names.stream()
            .limit(NAMES_IN_SUBJECT)
            .map(name -> name.equals("-") ? "stdin" : name)
            .map(name -> new File(name).toPath().toAbsolutePath().normalize().toFile().getName())
            .collect(Collectors.joining(", "));
    return first
        + (names.size() > NAMES_IN_SUBJECT ? " +" + (names.size() - NAMES_IN_SUBJECT) : "");
  }
}
