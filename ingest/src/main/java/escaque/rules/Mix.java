package escaque.rules;

/**
 * Hashes bitboards by wide multiplication. Unlike a Zobrist key this needs no upkeep, so moves
 * whose positions nobody hashes cost nothing.
 */
public final class Mix {
  /** 2^64 over the golden ratio, the usual multiplier of a hash. Stored hashes depend on it. */
  public static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private Mix() {}

  public static long of(long one, long other) {
    long left = one ^ GOLDEN;
    long right = other ^ 0xbf58476d1ce4e5b9L;
    return (left * right) ^ Math.multiplyHigh(left, right);
  }
}
