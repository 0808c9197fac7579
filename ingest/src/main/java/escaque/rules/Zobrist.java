package escaque.rules;

/** The fixed random numbers from which position hashes are made. */
final class Zobrist {
  static final long BLACK_TO_MOVE = mix(-1);

  private static final long CASTLING_FACTOR = mix(-2) | 1;
  private static final long EN_PASSANT_FACTOR = mix(-3) | 1;

  /** The entries for {@link Role#NONE} stay zero, so capturing nothing changes nothing. */
  private static final long[] PIECES = new long[2 * 8 * 64];

  static {
    for (int index = 0; index < PIECES.length; index++) {
      PIECES[index] = (index / 64) % 8 == Role.NONE ? 0 : mix(index);
    }
  }

  private Zobrist() {}

  static long piece(int color, int role, int square) {
    return PIECES[(color << 9 | role << 6 | square) & (PIECES.length - 1)];
  }

  static long rights(long castlingRooks, long enPassant) {
    return (castlingRooks * CASTLING_FACTOR) ^ (enPassant * EN_PASSANT_FACTOR);
  }

  /** The SplitMix64 finaliser. */
  private static long mix(long seed) {
    long bits = seed * 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
