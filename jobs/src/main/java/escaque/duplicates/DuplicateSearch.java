package escaque.duplicates;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.duplicates.index.IndexUpdate;
import escaque.duplicates.index.LongPairs;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Change;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.Phrase;
import java.util.BitSet;
import java.util.List;

/**
 * Brings a change's lists of copies up to date. Only the games that arrive or leave are looked up,
 * and only those that the index then points at are read. The steps hand their results on by
 * shuffles, and the driver hears only of the files that they write.
 */
public final class DuplicateSearch {
  /** How many candidates one task compares, or records the verdicts of. */
  private static final long CANDIDATES_PER_TASK = 250_000;

  private final Change change;
  private final Runner runner;

  private DuplicateSearch(Change change, Runner runner) {
    this.change = change;
    this.runner = runner;
  }

  /**
   * Call this once the change has its rows and knows which sources are superseded.
   *
   * @param arrived the sources that are new, or are shown again
   * @param left those that have been removed or superseded
   */
  public static void update(Change change, BitSet arrived, BitSet left, Console console) {
    IndexUpdate index = new IndexUpdate(change, arrived, left);
    DuplicateSearch search = new DuplicateSearch(change, Engine.runnerFor(index.bytes()));
    BitSet touched = (BitSet) arrived.clone();
    touched.or(left);
    try (Progress progress =
        Progress.ofGames(
            console, new Phrase("Finding duplicates", "Buscando duplicadas"), index.games())) {
      search.resetLists(touched, progress);
      SliceTable slices = new SliceTable(change.state().slices());
      try (IndexUpdate.Candidates found = index.run(search.runner, progress)) {
        if (found.count() > 0) {
          search.decide(found, slices);
        }
      }
    }
  }

  /** Finds all the copies of a database anew. */
  public static void rebuild(Change change, Console console) {
    change.forgetDuplicates();
    Database state = change.state();
    BitSet shown = Source.ids(state.sources());
    shown.andNot(state.supersededIds());
    update(change, shown, state.supersededIds(), console);
  }

  /** Forgets what was known of these sources' rows, and lists all those of a superseded one. */
  private void resetLists(BitSet sources, Progress progress) {
    Database state = change.state();
    BitSet superseded = state.supersededIds();
    List<Slice> slices =
        state.slicesOf(sources).stream()
            .filter(
                slice -> slice.group().duplicates() != null || slice.group().hasAnyOf(superseded))
            .toList();
    DuplicateLists lists = new DuplicateLists(change.staging());
    change.replaceRowGroups(
        runner.mapPacked(
            slices,
            Slice::bytes,
            (slice, meter) -> lists.reset(slice, sources, superseded),
            progress));
  }

  private void decide(IndexUpdate.Candidates found, SliceTable table) {
    int tasks = (int) Math.max(runner.parallelism(), found.count() / CANDIDATES_PER_TASK);
    Runner.Shared<SliceTable> slices = runner.share(table);
    DuplicateLists lists = new DuplicateLists(change.staging());
    try (Partitioned<LongPairs.Block> bySlice = SliceTable.shuffle(found.pairs(), slices, tasks);
        Partitioned<CopyRecords.Block> byCluster = CopyRecords.byCluster(bySlice, slices, tasks);
        Partitioned<LongPairs.Block> verdicts =
            SliceTable.shuffle(byCluster.mapPartitions(Folding::verdicts), slices, tasks)) {
      change.replaceRowGroups(
          verdicts.mapPartitions(blocks -> lists.update(slices.get().group(blocks))).collect());
    }
  }
}
