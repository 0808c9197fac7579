package escaque.rules;

/**
 * The squares that each piece attacks.
 *
 * <p>A slider's reach is found by subtraction, whose borrow runs up a line as far as the first
 * piece. Unlike magic bitboards, that needs no table that could fall out of the processor's cache.
 */
public final class Attacks {
  private static final int PAIR_MASK = 64 * 64 - 1;

  private static final long[] KNIGHT = new long[64];
  private static final long[] KING = new long[64];
  private static final long[] PAWN = new long[128];
  private static final long[] FILE = new long[64];
  private static final long[] RISING_DIAGONAL = new long[64];
  private static final long[] FALLING_DIAGONAL = new long[64];

  private static final long[] ROOK_LINES = new long[64];
  private static final long[] BISHOP_LINES = new long[64];
  private static final long[] PATH = new long[64 * 64];
  private static final long[] RAY = new long[64 * 64];

  /** By a slider's file and the occupancy of its rank's six inner squares: the files it reaches. */
  private static final byte[] FILES_REACHED = new byte[8 * 64];

  static {
    for (int square = 0; square < 64; square++) {
      for (int sign = -1; sign <= 1; sign += 2) {
        KNIGHT[square] |= stepsBothWays(square, 1, 2 * sign) | stepsBothWays(square, 2, sign);
        KING[square] |= stepsBothWays(square, 1, sign);
        PAWN[square] |= step(square, sign, 1);
        PAWN[64 + square] |= step(square, sign, -1);
      }
      KING[square] |= stepsBothWays(square, 1, 0) | stepsBothWays(square, 0, 1);
      FILE[square] = slide(square, 0, 1, 0);
      RISING_DIAGONAL[square] = slide(square, 1, 1, 0);
      FALLING_DIAGONAL[square] = slide(square, 1, -1, 0);
      for (int other = 0; other < 64; other++) {
        PATH[square * 64 + other] |= Squares.of(square);
      }
      ROOK_LINES[square] = slide(square, 1, 0, 0) | FILE[square];
      BISHOP_LINES[square] = RISING_DIAGONAL[square] | FALLING_DIAGONAL[square];
      for (long rest = KING[square]; rest != 0; rest = Squares.withoutFirst(rest)) {
        fillRay(square, Squares.first(rest));
      }
    }
    for (int index = 0; index < FILES_REACHED.length; index++) {
      FILES_REACHED[index] = (byte) slide(index / 64, 1, 0, (index % 64) << 1);
    }
  }

  private Attacks() {}

  public static long knight(int square) {
    return KNIGHT[square & 63];
  }

  public static long king(int square) {
    return KING[square & 63];
  }

  public static long pawn(int color, int square) {
    return PAWN[(color * 64 + square) & 127];
  }

  public static long bishop(int square, long occupied) {
    return alongLine(square, RISING_DIAGONAL[square & 63], occupied)
        | alongLine(square, FALLING_DIAGONAL[square & 63], occupied);
  }

  public static long rook(int square, long occupied) {
    return alongRank(square, occupied) | alongLine(square, FILE[square & 63], occupied);
  }

  public static long queen(int square, long occupied) {
    return bishop(square, occupied) | rook(square, occupied);
  }

  public static long of(int color, int role, int square, long occupied) {
    return switch (role) {
      case Role.PAWN -> pawn(color, square);
      case Role.KNIGHT -> knight(square);
      case Role.BISHOP -> bishop(square, occupied);
      case Role.ROOK -> rook(square, occupied);
      case Role.QUEEN -> queen(square, occupied);
      case Role.KING -> king(square);
      default -> 0;
    };
  }

  /** The squares strictly between two on one rank, file or diagonal; otherwise none. */
  public static long between(int one, int other) {
    return path(one, other) ^ Squares.of(other);
  }

  /** The squares {@link #between} two, and the second. */
  static long path(int from, int to) {
    return PATH[(to << 6 | from) & PAIR_MASK];
  }

  /** The second square, if it is the only occupied one on its {@link #path}; otherwise none. */
  static long firstOnPath(int from, int to, long occupied) {
    long met = path(from, to) & occupied;
    return met & ((Squares.count(met) - 2) >> 31);
  }

  /**
   * The occupied square of a {@link #ray} that is nearest to its origin, as a set of one or none.
   */
  public static long firstOnRay(int origin, int through, long occupied) {
    long met = ray(origin, through) & occupied;
    long ascends = ((long) origin - through) >> 63;
    return (Long.lowestOneBit(met) & ascends) | (Long.highestOneBit(met) & ~ascends);
  }

  /**
   * The squares from beside the origin, through the other one, to the edge: none if the two are not
   * in line.
   */
  public static long ray(int origin, int through) {
    return RAY[(origin << 6 | through) & PAIR_MASK];
  }

  /** What a rook attacks on an empty board. */
  public static long rookLines(int square) {
    return ROOK_LINES[square & 63];
  }

  /** What a bishop attacks on an empty board. */
  public static long bishopLines(int square) {
    return BISHOP_LINES[square & 63];
  }

  /** The line has at most one square on each rank, so turning the board over reverses it. */
  private static long alongLine(int square, long line, long occupied) {
    long others = occupied & line;
    long slider = Squares.of(square);
    long downwards = Long.reverseBytes(Long.reverseBytes(others) - Long.reverseBytes(slider));
    return ((others - slider) ^ downwards) & line;
  }

  private static long alongRank(int square, long occupied) {
    int rankStart = square & 56;
    int inner = (int) (occupied >>> rankStart >>> 1) & 63;
    return (FILES_REACHED[(square << 6 | inner) & (FILES_REACHED.length - 1)] & 0xffL) << rankStart;
  }

  private static void fillRay(int origin, int neighbour) {
    int files = Square.file(neighbour) - Square.file(origin);
    int ranks = Square.rank(neighbour) - Square.rank(origin);
    long ray = 0;
    for (long next = Squares.of(neighbour);
        next != 0;
        next = step(Squares.first(next), files, ranks)) {
      PATH[Squares.first(next) * 64 + origin] |= ray;
      ray |= next;
    }
    for (long rest = ray; rest != 0; rest = Squares.withoutFirst(rest)) {
      RAY[origin * 64 + Squares.first(rest)] = ray;
    }
  }

  private static long step(int square, int files, int ranks) {
    int file = Square.file(square) + files;
    int rank = Square.rank(square) + ranks;
    return Square.isOnBoard(file, rank) ? Squares.of(Square.of(file, rank)) : 0;
  }

  private static long stepsBothWays(int square, int files, int ranks) {
    return step(square, files, ranks) | step(square, -files, -ranks);
  }

  private static long slide(int square, int files, int ranks, long occupied) {
    long reached = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
      long next = step(square, sign * files, sign * ranks);
      while (next != 0) {
        reached |= next;
        next = (next & occupied) != 0 ? 0 : step(Squares.first(next), sign * files, sign * ranks);
      }
    }
    return reached;
  }
}
