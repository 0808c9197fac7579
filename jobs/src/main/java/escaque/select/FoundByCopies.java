package escaque.select;

import escaque.duplicates.SliceTable;
import escaque.duplicates.index.LongPairs;
import escaque.rules.Color;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.DuplicateList;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The games whose kept copy fails the filters on tags, though a poorer copy passes them. Copies
 * nearly always agree, so these are few; the rest are weeded out among the tasks.
 */
final class FoundByCopies implements Serializable {
  static final FoundByCopies NONE = new FoundByCopies(new long[0]);

  private static final long serialVersionUID = 1L;

  /** About what the tags that filters ask for take in the store. */
  private static final int BYTES_IN_GAME = 8;

  /** Twice each game's id, plus its side, in order. */
  private final long[] games;

  private FoundByCopies(long[] games) {
    this.games = games;
  }

  static FoundByCopies of(Database database, List<RowTest> tests, @Nullable Player player) {
    List<Slice> withCopies =
        database.slices().stream()
            .filter(slice -> slice.group().duplicates() != null)
            .filter(slice -> tests.stream().allMatch(test -> test.mayPassIn(slice.group())))
            .toList();
    if (tests.isEmpty() || withCopies.isEmpty()) {
      return NONE;
    }
    Runner runner = Engine.runnerFor(Slice.rows(withCopies) * BYTES_IN_GAME);
    int tasks = 2 * runner.parallelism();
    Runner.Shared<SliceTable> slices = runner.share(new SliceTable(database.slices()));
    Partitioned<LongPairs> passing =
        runner
            .spread(Planner.pack(withCopies, Slice::rows, Slice.rows(withCopies) / tasks + 1))
            .map(some -> keptForPassing(some, tests, player));
    try (Partitioned<LongPairs.Block> bySlice = SliceTable.shuffle(passing, slices, tasks)) {
      return new FoundByCopies(
          bySlice
              .mapPartitions(
                  blocks -> List.of(failing(slices.get().group(blocks), tests)).iterator())
              .collect()
              .stream()
              .flatMapToLong(Arrays::stream)
              .sorted()
              .toArray());
    }
  }

  /** The {@link Color} of the player in a game that was found, or {@link Player#ABSENT}. */
  int sideIn(long id) {
    int at = firstFrom(id);
    return at < games.length && games[at] >> 1 == id ? (int) games[at] & 1 : Player.ABSENT;
  }

  boolean hasAnyIn(Slice slice) {
    int at = firstFrom(slice.firstId());
    return at < games.length && games[at] >> 1 <= slice.lastId();
  }

  private int firstFrom(long id) {
    int found = Arrays.binarySearch(games, id << 1);
    return found < 0 ? ~found : found;
  }

  /** For each copy that passes, the id of the one that is kept and the player's side. */
  private static LongPairs keptForPassing(
      List<Slice> slices, List<RowTest> tests, @Nullable Player player) throws IOException {
    LongPairs kept = new LongPairs();
    for (Slice slice : slices) {
      try (Rows rows = slice.open()) {
        RowFilter filter = new RowFilter(tests, List.of(), rows);
        IntSupplier side = Player.sideOrWhite(player, rows);
        while (rows.next()) {
          if (rows.keptId() > DuplicateList.NO_COPY && filter.passesTests()) {
            kept.add(rows.keptId(), side.getAsInt());
          }
        }
      }
    }
    return kept;
  }

  private static long[] failing(Map<Slice, LongPairs> keptBySlice, List<RowTest> tests)
      throws IOException {
    LongStream.Builder failing = LongStream.builder();
    for (Map.Entry<Slice, LongPairs> entry : keptBySlice.entrySet()) {
      LongPairs kept = entry.getValue();
      try (Rows rows = entry.getKey().open()) {
        RowFilter filter = new RowFilter(tests, List.of(), rows);
        for (int next = 0; next < kept.size() && rows.next(); ) {
          if (rows.id() == kept.first(next) && !filter.passesTests()) {
            failing.add(rows.id() << 1 | kept.second(next));
          }
          while (next < kept.size() && kept.first(next) <= rows.id()) {
            next++;
          }
        }
      }
    }
    return failing.build().toArray();
  }
}
