package escaque.cli;

import escaque.analysis.opening.OpeningBook;
import escaque.annotate.Annotate;
import escaque.annotate.AnnotationSummary;
import escaque.annotate.EngineSettings;
import escaque.console.Console;
import escaque.importer.ImportSettings;
import escaque.importer.Importer;
import escaque.input.Inputs;
import escaque.input.SkippedFiles;
import escaque.output.Outputs;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.table.Database;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

final class AnnotateCommand extends Command {
  private final CollectionFlags collection = include(new CollectionFlags("annotate"));
  private final Flag<String> out =
      required(
          "--out FILE", "The PGN file to write. An interrupted run resumes if it is the same.");
  private final Flag<String> program =
      option("--engine PATH", "A UCI engine. By default, stockfish on the PATH or in /usr/games.");
  private final Flag<Long> nodes =
      option("--nodes N", Long.class, "How far to search each position. By default, 100000.");
  private final Flag<Integer> timeout =
      option(
          "--timeout SECONDS",
          Integer.class,
          "When to restart an engine that has not answered. By default, 60 and one for every 5000 nodes.");
  private final FilterFlags filters = include(new FilterFlags());
  private final ReadFlags read = include(new ReadFlags());
  private final SparkFlags spark = include(new SparkFlags());

  AnnotateCommand(Console console) {
    super(console, "Have an engine evaluate every move, mark the mistakes and show better lines.");
  }

  @Override
  public Integer call() throws IOException {
    collection.check(read.options());
    spark.apply();
    Filters wanted = filters.filters();
    Annotate annotate = new Annotate(console, settings());
    annotate.requireEngine();
    Outputs.requireOutsideDatabases(out.value());
    if (!collection.inputs().isEmpty()) {
      Outputs.requireNotAnInput(
          out.value(), Inputs.find(Engine.storage(), collection.inputs(), new SkippedFiles()));
    }
    Importer importer =
        new Importer(console, new ImportSettings(read.options(), OpeningBook.standard()));
    return collection.use(this, importer, database -> write(annotate, database, wanted));
  }

  private EngineSettings settings() {
    long limit = nodes.or(EngineSettings.USUAL_NODES);
    if (limit < 1 || timeout.or(1) < 1) {
      throw new UserError(
          new Phrase(
              "--nodes and --timeout take a number above zero",
              "--nodes y --timeout necesitan un número mayor que cero"));
    }
    String name = program.or(EngineSettings.USUAL_PROGRAM);
    // A cluster's executors have working folders of their own.
    boolean isPath =
        program.orNull() != null && (name.contains("/") || Files.isRegularFile(Path.of(name)));
    return new EngineSettings(
        isPath ? Path.of(name).toAbsolutePath().toString() : name,
        limit,
        timeout.orNull() == null
            ? EngineSettings.usualTimeout(limit)
            : Duration.ofSeconds(timeout.value()));
  }

  private int write(Annotate annotate, Database database, Filters wanted) throws IOException {
    Selection selection = Selection.of(database, wanted, console::note);
    AnnotationSummary summary = annotate.write(database, selection, out.value());
    if (summary.matchedNoGame()) {
      console.note(selection.noMatch());
    } else {
      summary.lines().forEach(console::note);
    }
    return 0;
  }
}
