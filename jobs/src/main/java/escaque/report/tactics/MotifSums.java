package escaque.report.tactics;

/**
 * Counts how many of a game's moves have each motif. It adds eight motifs at a time, each in a byte
 * of a long, since a loop over the bits of every move is mostly mispredicted branches.
 */
final class MotifSums {
  private static final int BYTE_MASK = 0xff;

  /** No byte overflows within this many moves. */
  private static final int MOST_AT_ONCE = 255;

  /** Byte n of an entry is bit n of its index. */
  private static final long[] SPREAD = new long[1 << Byte.SIZE];

  static {
    for (int bits = 1; bits < SPREAD.length; bits++) {
      SPREAD[bits] = SPREAD[bits >> 1] << Byte.SIZE | (bits & 1);
    }
  }

  private MotifSums() {}

  /** For each of some low bits, how many of every other set, from one index to another, have it. */
  static int[] ofEveryOther(int[] sets, int from, int to, int bits) {
    int[] counts = new int[bits];
    for (int low = 0; low < Math.min(bits, Integer.SIZE); low += Byte.SIZE) {
      for (int first = from; first < to; first += 2 * MOST_AT_ONCE) {
        long sums = 0;
        for (int index = first; index < Math.min(to, first + 2 * MOST_AT_ONCE); index += 2) {
          sums += SPREAD[(sets[index] >>> low) & BYTE_MASK];
        }
        for (int bit = low; bit < Math.min(bits, low + Byte.SIZE); bit++, sums >>>= Byte.SIZE) {
          counts[bit] += (int) sums & BYTE_MASK;
        }
      }
    }
    return counts;
  }
}
