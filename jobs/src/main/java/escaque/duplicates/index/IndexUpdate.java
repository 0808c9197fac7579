package escaque.duplicates.index;

import escaque.console.Progress;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.GameIds;
import escaque.store.table.Change;
import escaque.store.table.Database;
import escaque.store.table.IndexFile;
import escaque.store.table.Layout;
import escaque.store.table.StagingArea;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The job that enters a change's games in the index and finds their candidates. Each task takes a
 * range of keys: it writes one new file, and reads only those blocks of the old files that it
 * needs.
 */
public final class IndexUpdate {
  private static final long ENTRIES_PER_TASK = 1 << 20;

  /** A smaller file is merged with the next small import, so that look-ups open few files. */
  private static final long SMALL_FILE_ENTRIES = 1 << 16;

  /** An entry of the index costs about what this many stored bytes of games do. */
  private static final int WORK_PER_ENTRY = 32;

  private final Change change;
  private final BitSet arrived;
  private final BitSet left;
  private final List<Slice> slices;
  private final List<IndexFile> rewritten = new ArrayList<>();
  private final List<IndexFile> kept = new ArrayList<>();

  /**
   * The games that may have copies.
   *
   * @param pairs of a game's id and a number for its cluster
   */
  public record Candidates(long count, Partitioned<LongPairs> pairs, Runnable release)
      implements AutoCloseable {
    @Override
    public void close() {
      release.run();
    }
  }

  /** What a task reads to make entries: new rows, or an old file that is rewritten. */
  private record Reading(List<Slice> slices, @Nullable IndexFile file) implements Serializable {}

  /** What a task knows of the change. */
  private record Context(StagingArea staging, BitSet arrived, BitSet left, List<IndexFile> kept)
      implements Serializable {}

  private record RangeResult(@Nullable IndexFile file, LongPairs candidates)
      implements Serializable {}

  private record RangeSummary(@Nullable IndexFile file, int candidates) implements Serializable {}

  public IndexUpdate(Change change, BitSet arrived, BitSet left) {
    Database state = change.state();
    this.change = change;
    this.arrived = arrived;
    this.left = left;
    this.slices = state.slicesOf(arrived);
    for (IndexFile file : state.index()) {
      boolean isMerged = Math.max(file.entries(), games()) < SMALL_FILE_ENTRIES;
      boolean losesAny = !left.get(file.firstSource(), file.lastSource() + 1).isEmpty();
      (isMerged || losesAny ? rewritten : kept).add(file);
    }
  }

  /** The rows that are read to be entered. */
  public long games() {
    return Slice.rows(slices);
  }

  /** The size of the job, as {@link Engine#runnerFor} takes it. */
  public long bytes() {
    return Slice.bytes(slices) + WORK_PER_ENTRY * rewrittenEntries();
  }

  /** Gives the change its new index. */
  public Candidates run(Runner runner, Progress progress) {
    List<Reading> readings = new ArrayList<>();
    long rowsPerTask = Math.min(ENTRIES_PER_TASK, games() / (2L * runner.parallelism()));
    Planner.pack(slices, Slice::rows, rowsPerTask)
        .forEach(some -> readings.add(new Reading(some, null)));
    rewritten.forEach(file -> readings.add(new Reading(List.of(), file)));
    long entries = games() + rewrittenEntries();
    long rounds = entries / ENTRIES_PER_TASK / runner.parallelism() + 1;
    int ranges =
        (int) Math.min(rounds * runner.parallelism(), entries / SMALL_FILE_ENTRIES / 2 + 1);
    Runner.Shared<Context> context =
        runner.share(new Context(change.staging(), arrived, left, kept));
    try (Runner.Meter meter = runner.meter(progress)) {
      Partitioned<LongPairs.Block> byRange =
          runner
              .spread(readings)
              .flatMap(
                  reading ->
                      entries(reading, context.get(), meter)
                          .split(ranges, key -> CopyKey.range(key, ranges)))
              .shuffle(ranges, LongPairs.Block::partition);
      Partitioned<RangeResult> results =
          byRange.mapPartitions(blocks -> update(blocks, context.get())).cache();
      List<IndexFile> files = new ArrayList<>(kept);
      long count = 0;
      for (RangeSummary range :
          results.map(one -> new RangeSummary(one.file(), one.candidates().size())).collect()) {
        Stream.ofNullable(range.file()).forEach(files::add);
        count += range.candidates();
      }
      change.setIndex(files);
      return new Candidates(count, results.map(RangeResult::candidates), results::close);
    }
  }

  private long rewrittenEntries() {
    return rewritten.stream().mapToLong(IndexFile::entries).sum();
  }

  private static LongPairs entries(Reading reading, Context context, LongConsumer progress)
      throws IOException {
    LongPairs entries = new LongPairs();
    if (reading.file() != null) {
      addIndexed(IndexEntries.readAll(context.staging().files(), reading.file()), context, entries);
    }
    for (Slice slice : reading.slices()) {
      try (Rows rows = slice.open()) {
        CopyKey key = new CopyKey(rows);
        while (rows.next()) {
          if (context.arrived().get(rows.sourceId()) && rows.isSound() && key.isIdentifiable()) {
            entries.add(key.read(), rows.id() << Clusters.STATE_BITS | Clusters.ARRIVES);
          }
        }
      }
      progress.accept(slice.rows());
    }
    return entries;
  }

  private static void addIndexed(LongPairs indexed, Context context, LongPairs entries) {
    for (int at = 0; at < indexed.size(); at++) {
      long id = indexed.second(at);
      int state = context.left().get(GameIds.source(id)) ? Clusters.LEAVES : Clusters.STAYS;
      entries.add(indexed.first(at), id << Clusters.STATE_BITS | state);
    }
  }

  private static Iterator<RangeResult> update(Iterator<LongPairs.Block> blocks, Context context)
      throws IOException {
    LongPairs entries = new LongPairs();
    int range = 0;
    while (blocks.hasNext()) {
      LongPairs.Block block = blocks.next();
      entries.addAll(block.pairs());
      range = block.partition();
    }
    entries.sort();
    IndexFile file = write(entries, range, context.staging());
    int own = entries.size();
    int[] changedMoves = context.kept().isEmpty() ? new int[0] : changedMoves(entries);
    for (IndexFile old : context.kept()) {
      addIndexed(IndexEntries.find(context.staging().files(), old, changedMoves), context, entries);
    }
    if (entries.size() > own) {
      entries.sort();
    }
    return List.of(new RangeResult(file, Clusters.among(entries))).iterator();
  }

  /** In order; some are there more than once. */
  private static int[] changedMoves(LongPairs entries) {
    return IntStream.range(0, entries.size())
        .filter(at -> Clusters.state(entries.second(at)) != Clusters.STAYS)
        .map(at -> CopyKey.moves(entries.first(at)))
        .toArray();
  }

  /** Null if no entry stays. */
  private static @Nullable IndexFile write(LongPairs entries, int range, StagingArea staging)
      throws IOException {
    LongPairs staying = new LongPairs();
    IntSummaryStatistics sources = new IntSummaryStatistics();
    for (int at = 0; at < entries.size(); at++) {
      if (Clusters.state(entries.second(at)) != Clusters.LEAVES) {
        long id = entries.second(at) >>> Clusters.STATE_BITS;
        staying.add(entries.first(at), id);
        sources.accept(GameIds.source(id));
      }
    }
    if (staying.size() == 0) {
      return null;
    }
    DatabaseFile file =
        staging.write(
            Layout.METADATA, "keys-" + range + ".index", out -> IndexEntries.write(staying, out));
    return new IndexFile(
        file,
        staying.size(),
        staying.first(0),
        staying.first(staying.size() - 1),
        sources.getMin(),
        sources.getMax());
  }
}
