package escaque.maintenance;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.console.Noun;
import escaque.console.Progress;
import escaque.duplicates.DuplicateSearch;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Change;
import escaque.store.table.DataFile;
import escaque.store.table.Database;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Source;
import escaque.store.table.StagingArea;
import escaque.store.write.FileAssembly;
import escaque.store.write.StatusCounts;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Brings a database up to this Escaque's format and analysis, from its stored rows alone. All the
 * new files are written beside the old, and one commit takes them in their place.
 */
public final class Upgrade {
  /** Reading a row again costs about what importing this many times its stored bytes does. */
  private static final int WORK_PER_BYTE = 5;

  private Upgrade() {}

  /** Upgrades the rows or the duplicates if they are outdated, and returns whether they were. */
  static boolean ifOutdated(DatabaseWriter database, Console console) throws IOException {
    Database old = database.state();
    if (old.hasOutdatedRows()) {
      copy(old, database, console);
      long games = old.sources().stream().mapToLong(Source::games).sum();
      console.note(
          Phrase.of(
              "Upgraded {0}, which has {1}.",
              "Se ha actualizado {0}, que tiene {1}.", old.path(), Noun.GAME.counted(games)));
    } else if (old.hasOutdatedDuplicates()) {
      findDuplicatesAnew(database, console);
    }
    return old.hasOutdatedRows() || old.hasOutdatedDuplicates();
  }

  /**
   * What {@code db upgrade} does. It also mends damaged lists of copies, which opening cannot see.
   */
  public static void onRequest(DatabaseWriter database, Console console) throws IOException {
    if (ifOutdated(database, console)) {
      return;
    }
    if (Verification.alteredAmong(database.state(), database.state().duplicateFiles(), console)
        .isEmpty()) {
      console.note(Phrase.of("{0} is up to date.", "{0} está al día.", database.state().path()));
    } else {
      findDuplicatesAnew(database, console);
    }
  }

  /** Reads the old games again into a database, which is either the old one or an empty one. */
  static void copy(Database old, DatabaseWriter database, Console console) throws IOException {
    Change change = database.begin();
    List<Source> sources = old.sources();
    List<RowUpgrade.Result> parts = reread(old, change.staging(), console);
    Map<Integer, StatusCounts> counts = new HashMap<>();
    List<FileAssembly.Transfer> transfers = new ArrayList<>();
    for (RowUpgrade.Result part : parts) {
      part.counts().forEach((id, own) -> counts.merge(id, own, StatusCounts::addAll));
      part.file()
          .slices(change.staging().files())
          .forEach(slice -> transfers.add(FileAssembly.Transfer.whole(slice)));
    }
    transfers.sort(Comparator.comparingLong(transfer -> transfer.slice().firstId()));
    List<DataFile> files =
        new ArrayList<>(
            FileAssembly.files(
                new FileAssembly(change.staging(), FileAssembly.USUAL_FILE_BYTES)
                    .write("", transfers, console)));
    // A harmed file stays listed, so that its sources are still known to be harmed.
    old.dataFiles().stream()
        .filter(old::isHarmed)
        .forEach(file -> files.add(new DataFile(file.file(), file.rowGroups(), true)));
    change.replaceFiles(change.state().dataFiles(), files);
    Source.Naming builtIn = Source.Naming.of(OpeningBook.standard());
    BitSet harmed = Source.ids(old.harmedSources());
    change.replaceSources(
        Source.ids(sources),
        sources.stream()
            .map(
                one ->
                    one.reread(
                        harmed.get(one.id())
                            ? one.statusCounts()
                            : counts.getOrDefault(one.id(), new StatusCounts()).byId(),
                        one.hasBuiltInNames() ? builtIn : one.naming()))
            .toList());
    change.superseded().putAll(old.superseded());
    change.markRowsCurrent();
    DuplicateSearch.rebuild(change, console);
    database.commit(change);
  }

  private static List<RowUpgrade.Result> reread(
      Database old, StagingArea staging, Console console) {
    List<Slice> slices = old.slices();
    Runner runner = Engine.runnerFor(WORK_PER_BYTE * Slice.bytes(slices));
    Runner.Shared<RowUpgrade.SourceFacts> sources =
        runner.share(RowUpgrade.SourceFacts.of(old.sources()));
    try (Progress progress =
        Progress.ofGames(console, new Phrase("Upgrading", "Actualizando"), Slice.rows(slices))) {
      return runner.mapPacked(
          slices,
          Slice::bytes,
          (slice, meter) -> RowUpgrade.write(slice, sources.get(), staging, meter),
          progress);
    }
  }

  private static void findDuplicatesAnew(DatabaseWriter database, Console console)
      throws IOException {
    Change change = database.begin();
    DuplicateSearch.rebuild(change, console);
    database.commit(change);
    console.note(
        Phrase.of(
            "Found the duplicates of {0} anew.",
            "Se han vuelto a buscar las duplicadas de {0}.", database.state().path()));
  }
}
