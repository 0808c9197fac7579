package escaque.duplicates;

import escaque.duplicates.index.LongPairs;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.store.rows.Slice;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the slice that has a game. */
public final class SliceTable implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Slice[] slices;
  private final long[] firstIds;

  /** The slices are in order. */
  public SliceTable(List<Slice> slices) {
    this.slices = slices.toArray(new Slice[0]);
    this.firstIds = slices.stream().mapToLong(Slice::firstId).toArray();
  }

  /** Sends pairs that start with a game's id to the task that has that game's slice. */
  public static Partitioned<LongPairs.Block> shuffle(
      Partitioned<LongPairs> pairs, Runner.Shared<SliceTable> slices, int tasks) {
    return pairs
        .flatMap(some -> some.split(tasks, id -> Math.floorMod(slices.get().indexOf(id), tasks)))
        .shuffle(tasks, LongPairs.Block::partition);
  }

  /** Negative if no slice has it, as when its file is harmed. */
  int indexOf(long id) {
    int found = Arrays.binarySearch(firstIds, id);
    int index = found >= 0 ? found : -found - 2;
    return index >= 0 && id <= slices[index].lastId() ? index : -1;
  }

  /** Sorts pairs that start with a game's id, and gives each slice its own. */
  public Map<Slice, LongPairs> group(Iterator<LongPairs.Block> blocks) {
    LongPairs all = new LongPairs();
    blocks.forEachRemaining(block -> all.addAll(block.pairs()));
    all.sort();
    Map<Slice, LongPairs> bySlice = new LinkedHashMap<>();
    for (int start = 0, end; start < all.size(); start = end) {
      int index = indexOf(all.first(start));
      end = start + 1;
      while (index >= 0 && end < all.size() && all.first(end) <= slices[index].lastId()) {
        end++;
      }
      if (index >= 0) {
        bySlice.put(slices[index], all.range(start, end));
      }
    }
    return bySlice;
  }
}
