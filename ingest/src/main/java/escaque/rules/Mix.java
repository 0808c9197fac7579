package escaque.rules;

/**
 * Hashes bitboards by wide multiplication. Unlike a Zobrist key this needs no upkeep, so moves
 * whose positions nobody hashes cost nothing.
 */
final class Mix {
  private Mix() {}

  static long of(long one, long other) {
    long left = one ^ 0x9e3779b97f4a7c15L;
    long right = other ^ 0xbf58476d1ce4e5b9L;
    return (left * right) ^ Math.multiplyHigh(left, right);
  }
}
