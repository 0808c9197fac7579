package escaque.names;

import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a pass over a few narrow columns, and merges what its tasks found. */
final class NamePass {
  /** About what the names, years and ratings of a game take in the store. */
  private static final int BYTES_IN_GAME = 8;

  /** Adds the rows of one slice to a task's result. */
  interface Reading<T> extends Serializable {
    void read(Rows rows, Map<String, T> found);
  }

  private NamePass() {}

  static <T> Map<String, T> over(
      Database database, Reading<T> reading, Partitioned.Merge<T> merge) {
    List<Slice> slices = database.slices();
    if (slices.isEmpty()) {
      return Map.of();
    }
    long games = slices.stream().mapToLong(Slice::rows).sum();
    Runner runner = Engine.runnerFor(games * BYTES_IN_GAME);
    long gamesInTask = games / (2L * runner.parallelism()) + 1;
    return runner
        .spread(Planner.pack(slices, Slice::rows, gamesInTask))
        .map(
            some -> {
              HashMap<String, T> found = new HashMap<>();
              for (Slice slice : some) {
                try (Rows rows = slice.open()) {
                  reading.read(rows, found);
                }
              }
              return found;
            })
        .reduce(
            (one, other) -> {
              for (Map.Entry<String, T> entry : other.entrySet()) {
                T own = one.get(entry.getKey());
                one.put(
                    entry.getKey(),
                    own == null ? entry.getValue() : merge.apply(own, entry.getValue()));
              }
              return one;
            });
  }
}
