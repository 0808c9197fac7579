package escaque.report.explorer;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The positions that are commonest in a sample, each with a slot in a hash table. */
public final class Candidates implements Serializable {
  /** How many games are sampled. */
  public static final int SAMPLE = 25_000;

  static final int SLOTS = 1 << 14;
  static final int ABSENT = -1;

  private static final long serialVersionUID = 1L;
  private static final int FILTER_BITS = 19;
  private static final int LIMIT = SLOTS / 4;
  private static final int PLY_MASK = (1 << FirstMoves.SPARE_BITS) - 1;

  /** A key with its lowest bit set, or 0 for a free slot. */
  private final long[] slots = new long[SLOTS];

  private final BitSet occupancies = new BitSet(1 << FILTER_BITS);

  public Candidates(List<FirstMoves> sample) {
    long[] visits = new long[sample.stream().mapToInt(FirstMoves::size).sum()];
    int[] count = {0};
    for (FirstMoves games : sample) {
      games.walk(
          occupied -> true, (key, occupied, ply, move, head) -> visits[count[0]++] = key | ply);
    }
    Arrays.sort(visits, 0, count[0]);
    // A rank sorts by falling frequency, then by depth, and ends in the place of the key.
    long[] ranks = new long[count[0]];
    int positions = 0;
    int end = 0;
    while (end < count[0]) {
      int start = end;
      while (end < count[0] && (visits[end] | PLY_MASK) == (visits[start] | PLY_MASK)) {
        end++;
      }
      long order = (long) (start - end) << FirstMoves.SPARE_BITS | (visits[start] & PLY_MASK);
      ranks[positions++] = order << Integer.SIZE | start;
    }
    Arrays.sort(ranks, 0, positions);
    for (int index = 0; index < Math.min(LIMIT, positions); index++) {
      long key = visits[(int) ranks[index]] & ~PLY_MASK;
      slots[probe(key)] = key | 1;
    }
    for (FirstMoves games : sample) {
      games.walk(
          occupied -> true,
          (key, occupied, ply, move, head) -> {
            if (slotOf(key) != ABSENT) {
              occupancies.set(bitOf(occupied));
            }
          });
    }
  }

  /** False if no candidate has just these squares occupied. */
  boolean mayHave(long occupied) {
    return occupancies.get(bitOf(occupied));
  }

  private static int bitOf(long occupied) {
    return (int)
        (((occupied ^ (occupied >>> 29)) * FirstMoves.GOLDEN_RATIO) >>> (Long.SIZE - FILTER_BITS));
  }

  /** The slot of a position, or {@link #ABSENT}. */
  int slotOf(long key) {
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
