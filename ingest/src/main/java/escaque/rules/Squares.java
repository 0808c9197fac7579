package escaque.rules;

/** A set of squares as a long: bit n stands for square n. */
public final class Squares {
  public static final long ALL = -1L;
  public static final long LIGHT = 0x55aa55aa55aa55aaL;
  public static final long BACK_RANKS = 0xff000000000000ffL;

  /** Java 17 shifts by a variable through one fixed register, which makes a table faster. */
  private static final long[] SINGLE = new long[64];

  static {
    for (int square = 0; square < 64; square++) {
      SINGLE[square] = 1L << square;
    }
  }

  private Squares() {}

  public static long of(int square) {
    return SINGLE[square & 63];
  }

  public static long file(int file) {
    return 0x0101010101010101L << file;
  }

  public static long rank(int rank) {
    return 0xffL << (8 * rank);
  }

  public static boolean contains(long squares, int square) {
    return (squares & of(square)) != 0;
  }

  /** The lowest square of a set that is not empty. */
  public static int first(long squares) {
    return Long.numberOfTrailingZeros(squares);
  }

  /** The highest square of a set that is not empty. */
  public static int last(long squares) {
    return 63 - Long.numberOfLeadingZeros(squares);
  }

  public static long withoutFirst(long squares) {
    return squares & (squares - 1);
  }

  /** All squares if the set has any, and otherwise none. */
  public static long ifAny(long squares) {
    return (squares | -squares) >> 63;
  }

  public static int count(long squares) {
    return Long.bitCount(squares);
  }
}
