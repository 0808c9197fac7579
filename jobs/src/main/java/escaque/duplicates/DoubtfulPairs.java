package escaque.duplicates;

import escaque.duplicates.index.IndexClusters;
import escaque.duplicates.index.LongPairs;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import java.util.List;

/** Applies the rule to a database's candidates again, for the pairs that it leaves in doubt. */
final class DoubtfulPairs {
  private static final long GAMES_PER_TASK = 500_000;

  private DoubtfulPairs() {}

  /** The ids of the poorer and the better game of each pair, in order. */
  static LongPairs of(Database database) {
    LongPairs pairs = new LongPairs();
    if (database.index().isEmpty()) {
      return pairs;
    }
    List<Slice> all = database.slices();
    Runner runner = Engine.runnerFor(Slice.bytes(all));
    int tasks = (int) Math.max(runner.parallelism(), Slice.rows(all) / GAMES_PER_TASK);
    Runner.Shared<SliceTable> slices = runner.share(new SliceTable(all));
    try (Partitioned<LongPairs.Block> byRange = IndexClusters.byRange(database, runner);
        Partitioned<LongPairs.Block> bySlice =
            SliceTable.shuffle(byRange.mapPartitions(IndexClusters::candidates), slices, tasks);
        Partitioned<CopyRecords.Block> byCluster = CopyRecords.byCluster(bySlice, slices, tasks)) {
      byCluster.mapPartitions(Folding::doubts).collect().forEach(pairs::addAll);
    }
    pairs.sort();
    return pairs;
  }
}
