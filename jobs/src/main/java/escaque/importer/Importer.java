package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.console.Progress;
import escaque.importer.Reading.Part;
import escaque.importer.Reading.Piece;
import escaque.importer.Reading.Written;
import escaque.importer.Triage.Arrival;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.Split;
import escaque.pgn.ReadOptions;
import escaque.spark.Engine;
import escaque.spark.OrderedJob;
import escaque.store.fs.Folder;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Digest;
import escaque.store.table.Source;
import escaque.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;

/** Adds files to a database, and says on the console what it did. */
public final class Importer {
  private final Console console;
  private final Reading reading;
  private final OpeningBook book;
  private final Sizes sizes;

  public Importer(Console console, ReadOptions options, OpeningBook book) {
    this(console, options, book, Sizes.USUAL);
  }

  Importer(Console console, ReadOptions options, OpeningBook book, Sizes sizes) {
    this.console = console;
    this.reading = new Reading(Engine.storage(), options);
    this.book = book;
    this.sizes = sizes;
  }

  /**
   * Imports files, folders and {@code -}, making the database if need be.
   *
   * @throws UserError also if a named file has no games, once the others are in
   */
  public void run(List<String> paths, String directory) {
    Engine.startInBackground();
    List<Input> inputs = Inputs.find(reading.storage(), paths);
    Source.Naming naming = new Source.Naming(book.id(), book.name());
    requireGames(inputs, paths, new Summary(naming, reading.options()));
    Summary summary = new Summary(naming, reading.options());
    try (DatabaseWriter database = DatabaseWriter.open(directory)) {
      Assembly assembly = new Assembly(database, naming, reading.options(), summary);
      List<Input> files = new ArrayList<>();
      for (Input input : inputs) {
        if (input.isStream()) {
          importFiles(files, assembly);
          files.clear();
          importStream(input, assembly);
        } else {
          files.add(input);
        }
      }
      importFiles(files, assembly);
    } catch (IOException e) {
      throw DatabaseWriter.failure(directory, e);
    } catch (CompletionException e) {
      // Reading fails with a UserError, so any other failure of I/O in a task is the database's.
      IOException cause = ExceptionUtils.throwableOfType(e, IOException.class);
      boolean isExplained = ExceptionUtils.indexOfType(e, UserError.class) >= 0;
      throw cause == null || isExplained ? e : DatabaseWriter.failure(directory, cause);
    }
    summary.finish(console);
  }

  /** Fails before a database is made for nothing, with any damage that may be why. */
  private void requireGames(List<Input> inputs, List<String> paths, Summary ifNone) {
    for (Input input : inputs) {
      Extent empty = input.isStream() ? null : reading.extentIfEmpty(input);
      if (empty == null) {
        return;
      }
      ifNone.hasNoGames(input, empty.damage());
    }
    ifNone.printWarnings(console);
    throw Inputs.noGamesIn(paths);
  }

  private void importFiles(List<Input> files, Assembly assembly) throws IOException {
    DatabaseWriter database = assembly.database();
    List<Arrival> arrivals =
        new Triage(reading, database.state(), console, assembly.summary()).sort(files);
    if (arrivals.isEmpty()) {
      return;
    }
    Holdings holdings = new Holdings(database.state().volumes());
    List<Batch> batches = Batch.of(arrivals, holdings, sizes.volume());
    List<List<List<Piece>>> plans =
        batches.stream().map(batch -> sizes.parts(batch, reading, Engine.parallelism())).toList();
    List<Part> parts =
        plans.stream()
            .flatMap(List::stream)
            .map(pieces -> new Part(database.temporaryName(), pieces))
            .toList();
    long bytes = arrivals.stream().mapToLong(arrival -> arrival.input().size()).sum();
    if (sizes.isOneLongPiece(parts) && Engine.threadsHere() > 1) {
      Piece piece = parts.get(0).pieces().get(0);
      assembly.commitLegs(batches.get(0), piece, relay(piece, bytes, Set.of(), database));
      return;
    }
    OrderedJob.Work<Part, Written> work = work(reading, book, database.folder());
    try (Progress progress = Progress.ofBytes(console, "Importing", bytes);
        OrderedJob<Written> job = new OrderedJob<>(parts, work, progress::advance)) {
      for (int index = 0; index < batches.size(); index++) {
        assembly.commit(batches.get(index), plans.get(index), job::next);
      }
    }
  }

  /** Two attempts at one task may run at once, so each writes a file of its own. */
  private static OrderedJob.Work<Part, Written> work(
      Reading reading, OpeningBook book, Folder folder) {
    Broadcast<OpeningBook> shared = Engine.context().broadcast(book);
    return (part, progress) -> {
      String file = part.name() + '-' + TaskContext.get().taskAttemptId();
      return reading.write(part.pieces(), shared.value(), folder, file, progress);
    };
  }

  /** Only this process can read a pipe, and only once, so its text is known after its games. */
  private void importStream(Input input, Assembly assembly) throws IOException {
    DatabaseWriter database = assembly.database();
    Holdings holdings = new Holdings(database.state().volumes());
    Piece piece = new Piece(holdings.lastId() + 1, new Split(input, 0, Input.STREAM, false));
    List<Written> legs = relay(piece, Progress.UNKNOWN, holdings.byText().keySet(), database);
    Survey survey = legs.get(0).tallies().get(0).survey();
    Source holder = holdings.holderOf(survey);
    if (holder != null) {
      List<Damage> damage =
          legs.stream().flatMap(leg -> leg.tallies().get(0).extent().damage().stream()).toList();
      assembly.summary().alreadyHeld(input, damage, holder);
    } else {
      Batch batch = Batch.of(List.of(new Arrival(input, survey)), holdings, sizes.volume()).get(0);
      assembly.commitLegs(batch, piece, legs);
    }
  }

  private List<Written> relay(
      Piece piece, long bytes, Set<Digest> sought, DatabaseWriter database) {
    int threads = Engine.threadsHere();
    try (Progress progress = Progress.ofBytes(console, "Importing", bytes)) {
      return new RelayedReading(reading, book, database, threads)
          .write(piece, sizes.legBytes(piece.split().input(), threads), sought, progress::advance);
    }
  }
}
