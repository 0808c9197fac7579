package escaque.importer;

import escaque.console.Console;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.SkippedFiles;
import escaque.maintenance.Databases;
import escaque.run.Planner;
import escaque.spark.Engine;
import escaque.store.table.Change;
import escaque.store.table.DatabaseWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Adds files to a database, and says on the console what it did. */
public final class Importer {
  private final Console console;
  private final InputReader reader;
  private final ImportSizes sizes;
  private final SkippedFiles skipped = new SkippedFiles();
  private final ImportSummary summary;

  public Importer(Console console, ImportSettings settings) {
    this(console, settings, ImportSizes.USUAL);
  }

  Importer(Console console, ImportSettings settings, ImportSizes sizes) {
    this.console = console;
    this.reader = new InputReader(Engine.storage(), settings);
    this.sizes = sizes;
    this.summary = new ImportSummary(settings, skipped);
  }

  /**
   * Imports files, folders and {@code -}, making the database if need be. Call it only once.
   *
   * @throws UserError also if a named file has no games, once the others are in
   */
  public void run(List<String> paths, String directory) {
    List<Input> inputs = Inputs.find(reader.storage(), paths, skipped);
    requireGames(inputs, paths);
    // For a large import, this starts Spark while the database is opened.
    Engine.runnerFor(inputs.stream().mapToLong(Input::size).sum());
    try (DatabaseWriter database = Databases.openToWrite(directory, console)) {
      List<Input> files = new ArrayList<>();
      for (Input input : inputs) {
        if (input.isStream()) {
          importFiles(files, database);
          files.clear();
          importStream(input, database);
        } else {
          files.add(input);
        }
      }
      importFiles(files, database);
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      throw DatabaseWriter.failure(directory, e);
    }
    summary.print(console);
    skipped.throwIfAnyWasNeeded();
  }

  /** Fails before a database is made for nothing, with any damage that may be why. */
  private void requireGames(List<Input> inputs, List<String> paths) {
    List<Extent> extents = new ArrayList<>();
    for (Input input : inputs) {
      Extent empty = input.isStream() ? null : reader.extentIfEmpty(input);
      if (empty == null) {
        return;
      }
      extents.add(empty);
    }
    for (int index = 0; index < inputs.size(); index++) {
      summary.warnOfDamage(inputs.get(index), extents.get(index));
    }
    summary.printWarnings(console);
    throw skipped.noGamesIn(paths);
  }

  private void importFiles(List<Input> files, DatabaseWriter database) throws IOException {
    if (files.isEmpty()) {
      return;
    }
    List<NewInput> inputs = new NewInputs(reader, database.state(), console, summary).among(files);
    for (List<NewInput> batch : Planner.pack(inputs, one -> one.input().size(), sizes.batch())) {
      Change change = database.begin();
      List<Part> parts =
          jobs(change).ofFiles(batch.stream().map(NewInput::input).toList(), change.nextSourceId());
      commit(batch, parts, change, database);
    }
  }

  /** Only this process can read a pipe, and only once, so its text is known after its games. */
  private void importStream(Input stream, DatabaseWriter database) throws IOException {
    NewInputs stored = new NewInputs(reader, database.state(), console, summary);
    Change change = database.begin();
    List<Part> parts = jobs(change).ofStream(stream, change.nextSourceId(), stored.knownTexts());
    List<Damage> damage =
        parts.stream().flatMap(part -> part.splits().get(0).extent().damage().stream()).toList();
    NewInput input = stored.ofStream(stream, parts.get(0).splits().get(0).digests().with(damage));
    if (input != null) {
      commit(List.of(input), parts, change, database);
    }
  }

  private PartJobs jobs(Change change) {
    return new PartJobs(reader, sizes, change.staging(), console);
  }

  private void commit(
      List<NewInput> inputs, List<Part> parts, Change change, DatabaseWriter database)
      throws IOException {
    if (new BatchImport(reader.settings(), change, console, summary)
        .add(inputs, parts, sizes.file())) {
      database.commit(change);
    }
  }
}
