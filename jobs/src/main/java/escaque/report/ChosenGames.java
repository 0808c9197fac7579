package escaque.report;

import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.store.rows.Slice;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a pass of a report reads: those of a selection or, once they are known to be few,
 * just those with some ids, so that the filters need not be tried on all the others again.
 */
final class ChosenGames implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Selection selection;

  /** In order; null for all that the selection lets through. */
  private final long @Nullable [] ids;

  /** Only the driver has these. */
  private final transient List<Slice> slices;

  /** What a task does at each row of a slice. */
  interface RowAction {
    void run() throws IOException;
  }

  ChosenGames(Selection selection) {
    this(selection, null, selection.slices());
  }

  private ChosenGames(Selection selection, long @Nullable [] ids, List<Slice> slices) {
    this.selection = selection;
    this.ids = ids;
    this.slices = slices;
  }

  /** Only the rows with these ids. */
  ChosenGames narrowedTo(Collection<Long> wanted) {
    long[] sorted = wanted.stream().mapToLong(Long::longValue).sorted().toArray();
    return new ChosenGames(
        selection,
        sorted,
        slices.stream().filter(slice -> within(sorted, slice).length > 0).toList());
  }

  List<Slice> slices() {
    return slices;
  }

  boolean isNarrowed() {
    return ids != null;
  }

  /**
   * Opens each slice of a task, asks what to do with its rows, and does it at each that is chosen.
   */
  void read(List<Slice> task, Function<SelectedRows, RowAction> actionOn) throws IOException {
    read(task, id -> true, actionOn);
  }

  /** The same for only some ids, which are tested before the filters. */
  void read(List<Slice> task, LongPredicate some, Function<SelectedRows, RowAction> actionOn)
      throws IOException {
    for (Slice slice : task) {
      long[] own = ids == null ? null : within(ids, slice);
      LongPredicate wanted = own == null ? some : some.and(id -> Arrays.binarySearch(own, id) >= 0);
      try (SelectedRows selected = selection.open(slice)) {
        RowAction action = actionOn.apply(selected);
        while (selected.next(wanted)) {
          action.run();
        }
      }
    }
  }

  private static long[] within(long[] sorted, Slice slice) {
    return Arrays.copyOfRange(
        sorted, countBelow(sorted, slice.firstId()), countBelow(sorted, slice.lastId() + 1));
  }

  private static int countBelow(long[] sorted, long id) {
    int found = Arrays.binarySearch(sorted, id);
    return found < 0 ? ~found : found;
  }
}
