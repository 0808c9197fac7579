package escaque.rules;

/**
 * All of a {@link Move} that its text decides, worked out once for each word, so that replay has
 * only to find the origin.
 *
 * <p>Bits 0-3: origin file plus one, 5: the capture flag again, beside the target and the role so
 * that the three index one table; the others as in a move, with the marks as written.
 */
public final class Draft {
  /** A draft that no piece fits. A move that is not plain gets only this and its marks. */
  public static final int BLANK = Move.DRAFT;

  private static final int CAPTURE_SHIFT = 5;
  private static final int OWN_BITS = Move.DRAFT | Move.CHECK | Move.MATE | 0x3f;

  private static final long[] ORIGINS = new long[8 * 64 * 2 * 2];
  private static final long[] TAKEN = new long[64 * 2];

  static {
    for (int to = 0; to < 64; to++) {
      TAKEN[to * 2 + 1] = Squares.of(to);
      for (int role = Role.PAWN; role <= Role.KING; role++) {
        for (int color = Color.WHITE; color <= Color.BLACK; color++) {
          int index = (role * 64 + to) * 4 + color;
          long attackers = Attacks.of(Color.opposite(color), role, to, 0);
          ORIGINS[index] = role == Role.PAWN ? pushOrigins(color, to) : attackers;
          ORIGINS[index + 2] = attackers;
        }
      }
    }
  }

  private Draft() {}

  public static int of(int written, Notation notation) {
    int role = notation.role(WrittenMove.letter(written));
    int to = WrittenMove.to(written);
    int marked = BLANK | (written & Move.MARKS);
    if (!WrittenMove.isPlain(written) || Moves.promotes(role, to)) {
      return marked;
    }
    int captures = WrittenMove.hasCaptureMark(written) ? 1 : 0;
    return marked
        | Move.of(Move.arriving(role, to), WrittenMove.originFile(written) + 1, captures, Role.NONE)
        | captures << CAPTURE_SHIFT;
  }

  /** Whether this is a draft, and not a move. */
  public static boolean isDraft(int draftOrMove) {
    return (draftOrMove & Move.DRAFT) != 0;
  }

  /** Where a piece can come from on an empty board; {@code captures} is 1 or 0. */
  public static long origins(int color, int role, int to, int captures) {
    return ORIGINS[(role << 8 | to << 2 | captures << 1 | color) & (ORIGINS.length - 1)];
  }

  /** Where the drafted piece can come from on an empty board, whatever file the text names. */
  static long origins(int color, int draft) {
    return ORIGINS[((draft >>> (CAPTURE_SHIFT - 1)) | color) & (ORIGINS.length - 1)];
  }

  static long namedFile(int draft) {
    return WrittenMove.squaresNamed(draft & 0xf);
  }

  /** The target if the text says that the move captures, and otherwise none. */
  static long taken(int draft) {
    return TAKEN[(draft >>> CAPTURE_SHIFT) & (TAKEN.length - 1)];
  }

  static int complete(int draft, int from, int captured) {
    return Move.of(draft & ~OWN_BITS, from, 0, captured);
  }

  private static long pushOrigins(int color, int to) {
    int ranksAdvanced = Math.abs(Square.rank(to) - Color.homeRank(color));
    int step = Color.pawnStep(color);
    long single = ranksAdvanced > 1 ? Squares.of(to - step) : 0;
    return ranksAdvanced == 3 ? single | Squares.of(to - 2 * step) : single;
  }
}
