package escaque.duplicates.index;

import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.store.rows.FileSource;
import escaque.store.table.Database;
import escaque.store.table.IndexFile;
import java.util.Iterator;
import java.util.List;

/** Finds all of a database's candidates again, from its index alone. */
public final class IndexClusters {
  private static final long ENTRIES_PER_TASK = 1 << 20;

  private IndexClusters() {}

  /** Sends the entries to tasks by their keys. The database must have an index. */
  public static Partitioned<LongPairs.Block> byRange(Database database, Runner runner) {
    long entries = database.index().stream().mapToLong(IndexFile::entries).sum();
    int ranges = (int) Math.max(runner.parallelism(), entries / ENTRIES_PER_TASK);
    FileSource files = database.files();
    return runner
        .spread(database.index())
        .flatMap(
            file ->
                IndexEntries.readAll(files, file).split(ranges, key -> CopyKey.range(key, ranges)))
        .shuffle(ranges, LongPairs.Block::partition);
  }

  /** Gives pairs of the id of each game of a range that may have copies, and its cluster. */
  public static Iterator<LongPairs> candidates(Iterator<LongPairs.Block> range) {
    LongPairs entries = new LongPairs();
    while (range.hasNext()) {
      LongPairs some = range.next().pairs();
      for (int at = 0; at < some.size(); at++) {
        entries.add(some.first(at), some.second(at) << Clusters.STATE_BITS | Clusters.ARRIVES);
      }
    }
    entries.sort();
    return List.of(Clusters.among(entries)).iterator();
  }
}
