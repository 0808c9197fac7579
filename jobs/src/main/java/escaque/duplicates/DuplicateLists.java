package escaque.duplicates;

import escaque.duplicates.index.LongPairs;
import escaque.store.rows.DuplicateList;
import escaque.store.rows.RowGroup;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.GameIds;
import escaque.store.table.Layout;
import escaque.store.table.StagingArea;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Writes the lists of copies of single row groups anew. */
record DuplicateLists(StagingArea staging) implements Serializable {
  /** Takes the rows of some sources out of a slice's list, or lists them all as superseded. */
  RowGroup reset(Slice slice, BitSet sources, BitSet superseded) throws IOException {
    DuplicateList next = new DuplicateList();
    try (Rows rows = slice.open()) {
      while (rows.next()) {
        if (superseded.get(rows.sourceId())) {
          next.add(rows.id(), DuplicateList.SUPERSEDED);
        } else if (!sources.get(rows.sourceId())) {
          next.add(rows.id(), rows.keptId());
        }
      }
    }
    return store(slice, "reset", next);
  }

  /** Applies verdicts, which are pairs of a game's id and its kept copy's, in order. */
  Iterator<RowGroup> update(Map<Slice, LongPairs> verdictsBySlice) throws IOException {
    List<RowGroup> changed = new ArrayList<>();
    for (Map.Entry<Slice, LongPairs> entry : verdictsBySlice.entrySet()) {
      DuplicateList old = DuplicateList.of(entry.getKey());
      DuplicateList next = merge(old, entry.getValue());
      if (!next.isSameAs(old)) {
        changed.add(store(entry.getKey(), "copies", next));
      }
    }
    return changed.iterator();
  }

  private static DuplicateList merge(DuplicateList old, LongPairs verdicts) {
    DuplicateList next = new DuplicateList();
    int kept = 0;
    for (int at = 0; at <= verdicts.size(); at++) {
      long id = at < verdicts.size() ? verdicts.first(at) : Long.MAX_VALUE;
      for (; kept < old.size() && old.id(kept) <= id; kept++) {
        if (old.id(kept) < id) {
          next.add(old.id(kept), old.keptId(kept));
        }
      }
      if (at < verdicts.size()) {
        next.add(id, verdicts.second(at));
      }
    }
    return next;
  }

  private RowGroup store(Slice slice, String step, DuplicateList list) throws IOException {
    if (list.size() == 0) {
      return slice.group().withDuplicates(null);
    }
    String name =
        "%s-%d-%d.parquet"
            .formatted(step, slice.group().firstSource(), GameIds.game(slice.firstId()));
    return slice.group().withDuplicates(staging.write(Layout.DUPLICATES, name, list::writeTo));
  }
}
