package escaque.report.explorer;

import escaque.analysis.opening.Silhouettes;
import escaque.rules.Position;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The positions that are commonest in a sample, each with a slot in a hash table. */
public final class Candidates implements Serializable {
  static final int SLOTS = 1 << 14;
  static final int ABSENT = -1;

  private static final long serialVersionUID = 1L;
  private static final int LIMIT = SLOTS / 4;

  /** A key with its lowest bit set, or 0 for a free slot. */
  private final long[] slots = new long[SLOTS];

  /** Spares most of the other positions their replay. */
  private final Silhouettes silhouettes;

  /** Takes blocks of packed {@link Beginning}s. */
  public Candidates(List<byte[]> sample) {
    int mostVisits = sample.stream().mapToInt(block -> block.length / Integer.BYTES).sum();
    long[] visits = new long[mostVisits];
    long[] occupancies = new long[mostVisits];
    int count = 0;
    for (byte[] block : sample) {
      Beginning game = new Beginning(block);
      while (game.next()) {
        for (int ply = 0; ply <= game.plies(); ply++) {
          visits[count] = Key.of(game.after(ply), game.side()) | ply;
          occupancies[count++] = game.after(ply).occupied();
        }
      }
    }
    enterCommonest(Arrays.copyOf(visits, count));
    Long[] bySlot = new Long[SLOTS];
    for (int visit = 0; visit < count; visit++) {
      int slot = slotOf(visits[visit] & ~Key.SPARE_MASK);
      if (slot != ABSENT) {
        bySlot[slot] = occupancies[visit];
      }
    }
    silhouettes = new Silhouettes(Arrays.stream(bySlot).filter(Objects::nonNull).toList());
  }

  /** False if no position with these occupied squares is among them. */
  boolean mayHave(long occupied) {
    return silhouettes.mayHave(occupied);
  }

  /** The slot of a position as it is seen from one side, or {@link #ABSENT}. */
  int slotOf(Position position, int side) {
    return slotOf(Key.of(position, side));
  }

  private void enterCommonest(long[] visits) {
    Arrays.sort(visits);
    // A rank sorts by falling frequency, then by depth, and ends in the place of the key.
    long[] ranks = new long[visits.length];
    int positions = 0;
    int end = 0;
    while (end < visits.length) {
      int start = end;
      while (end < visits.length
          && (visits[end] | Key.SPARE_MASK) == (visits[start] | Key.SPARE_MASK)) {
        end++;
      }
      long order = (long) (start - end) << Key.SPARE_BITS | (visits[start] & Key.SPARE_MASK);
      ranks[positions++] = order << Integer.SIZE | start;
    }
    Arrays.sort(ranks, 0, positions);
    for (int index = 0; index < Math.min(LIMIT, positions); index++) {
      long key = visits[(int) ranks[index]] & ~Key.SPARE_MASK;
      slots[probe(key)] = key | 1;
    }
  }

  private int slotOf(long key) {
    int slot = probe(key);
    return slots[slot] == 0 ? ABSENT : slot;
  }

  private int probe(long key) {
    int slot = (int) (key >>> Integer.SIZE) & (SLOTS - 1);
    while (slots[slot] != 0 && slots[slot] != (key | 1)) {
      slot = (slot + 1) & (SLOTS - 1);
    }
    return slot;
  }
}
