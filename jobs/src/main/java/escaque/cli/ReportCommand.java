package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import escaque.report.output.Summary;
import escaque.select.Filters;
import escaque.spark.Engine;
import escaque.store.Database;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Report on openings, mates, annotations and tactics, as a page, JSON and CSV.")
final class ReportCommand implements Callable<Integer> {
  private static final int NAMES_IN_SUBJECT = 3;

  private final Console console;

  @Parameters(paramLabel = "INPUT", description = "A file, a folder, or -; or give --db.")
  private List<String> paths = new ArrayList<>();

  @Option(names = "--db", paramLabel = "DIR", description = "The database to report on.")
  private @Nullable String directory;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the page and the data files. By default, report.")
  private String out = "report";

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "SECTION",
      description = "Only these: overview, openings, mates, annotations, tactics, quality.")
  private List<String> only = new ArrayList<>();

  @Option(names = "--lang", paramLabel = "en|es", description = "The report's language.")
  private Language language = Language.EN;

  @Mixin private FilterFlags filters;
  @Mixin private OpeningFlags openings;
  @Mixin private ReadFlags read;
  @Mixin private SparkFlags spark;

  ReportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (paths.isEmpty() == (directory == null)) {
      throw new UserError("report takes either PGN files or --db DIR; see `escaque report --help`");
    }
    if (directory != null && !read.options().equals(ReadOptions.DEFAULT)) {
      throw new UserError("--notation and --encoding apply to PGN files, not to --db");
    }
    spark.apply();
    Set<Section> sections = Section.named(only);
    Filters wanted = filters.filters();
    OutputFolder folder = OutputFolder.at(out);
    Engine.startInBackground();
    Report report = report(new Reporter(console, wanted, sections, openings.book()));
    folder.write(ReportFiles.of(report, language));
    console.out().write(Summary.of(report, language).getBytes(UTF_8));
    Phrase done = Phrase.of("The report is in {0}", "El informe está en {0}", folder.page());
    console.err().println(Console.inert(done.in(language)));
    return 0;
  }

  private Report report(Reporter reporter) throws IOException {
    if (directory != null) {
      Database database = Database.open(directory);
      requireOwnBook(database, reporter.book());
      return reporter.on(database, subject(List.of(directory)));
    }
    try (TemporaryDatabase temporary = TemporaryDatabase.create()) {
      new Importer(console, read.options(), reporter.book()).run(paths, temporary.path());
      return reporter.on(Database.open(temporary.path()), subject(paths));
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
