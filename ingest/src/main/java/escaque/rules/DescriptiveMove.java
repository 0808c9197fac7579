package escaque.rules;

/**
 * The fields of a {@link WrittenMove} in descriptive notation, such as {@code QKt-Q2} or {@code
 * AxPC}. It names two <i>places</i>, each an int: bits 0-3 say which files, and bits 4-7 the rank
 * as the mover counts it, from 1; 0 is any.
 *
 * <p>Bits 0-7: the target's place, 8-15: the origin's, 16-19: the role, or for a promotion 8 plus
 * the new role, 20-22: the role captured, 23: written in Spanish.
 */
public final class DescriptiveMove {
  /** A place that is left out. Files 1 to 8 are a to h. */
  public static final int ANYWHERE = 0;

  /** A rook's file on either side; the knights' and the bishops' files follow. */
  public static final int ROOK_FILES = 9;

  /** The two wings, which tell a queen's rook, knight or bishop from the king's. */
  public static final int QUEEN_SIDE = 12;

  public static final int KING_SIDE = 13;

  /** In place of the moving role: {@code Castles}, with a wing as its target if it names one. */
  public static final int CASTLES = 7;

  /** In place of the role captured: a pawn, en passant. */
  public static final int EN_PASSANT = 7;

  private static final int RANK_SHIFT = 4;
  private static final int ORIGIN_SHIFT = 8;
  private static final int ROLE_SHIFT = 16;
  private static final int PROMOTES = 8;
  private static final int CAPTURED_SHIFT = 20;
  private static final int SPANISH = 1 << 23;

  private DescriptiveMove() {}

  public static int place(int files, int rank) {
    return rank << RANK_SHIFT | files;
  }

  public static int files(int place) {
    return place & 0xf;
  }

  public static int rank(int place) {
    return place >>> RANK_SHIFT;
  }

  /** The place that is just this square, to the side that moves. */
  public static int placeOf(int color, int square) {
    return place(
        Square.file(square) + 1, Math.abs(Square.rank(square) - Color.homeRank(color)) + 1);
  }

  /** The squares of a place; a wing rules out none, since a piece may have crossed the board. */
  public static long squares(int color, int place) {
    int files = files(place);
    long squares = Squares.ALL;
    if (files >= ROOK_FILES && files < QUEEN_SIDE) {
      squares = Squares.file(files - ROOK_FILES) | Squares.file(7 - (files - ROOK_FILES));
    } else if (files != ANYWHERE && files < ROOK_FILES) {
      squares = Squares.file(files - 1);
    }
    int rank = rank(place);
    return rank == 0 ? squares : squares & Squares.rank(Math.abs(Color.homeRank(color) - rank + 1));
  }

  /** A move in English; only a pawn's may have a promotion. */
  public static int of(int role, int origin, int captured, int target, int promotion) {
    int written =
        WrittenMove.of(WrittenMove.DESCRIPTIVE)
            | WrittenMove.FOREIGN
            | captured << CAPTURED_SHIFT
            | (promotion == Role.NONE ? role : PROMOTES + promotion) << ROLE_SHIFT
            | origin << ORIGIN_SHIFT
            | target;
    return captured == Role.NONE ? written : WrittenMove.withCaptureMark(written);
  }

  public static int inSpanish(int written) {
    return written | SPANISH;
  }

  public static int withCheckMark(int written, int mark) {
    return WrittenMove.withCheckMark(written, mark);
  }

  /** The role that moves, or {@link #CASTLES}; none if the move is not in this language. */
  public static int role(int written, Notation notation) {
    if (!notation.knows(letters(written))) {
      return Role.NONE;
    }
    int role = writtenRole(written);
    return role == Role.ROOK && isInBothLanguages(written) ? notation.role(Letter.of('R')) : role;
  }

  public static int origin(int written) {
    return (written >>> ORIGIN_SHIFT) & 0xff;
  }

  /** Where the piece goes, or where the one that it captures stands. */
  public static int target(int written) {
    return written & 0xff;
  }

  /** The role captured, {@link #EN_PASSANT} or none. */
  public static int captured(int written) {
    return (written >>> CAPTURED_SHIFT) & 7;
  }

  public static int promotion(int written) {
    return Math.max(Role.NONE, ((written >>> ROLE_SHIFT) & 0xf) - PROMOTES);
  }

  /** A set of letters that only the move's own language has, so that the score's can be chosen. */
  static int letters(int written) {
    if (isInBothLanguages(written)) {
      return 1 << (writtenRole(written) == Role.ROOK ? Letter.of('R') : Letter.NONE);
    }
    return 1 << Letter.of((written & SPANISH) == 0 ? 'Q' : 'A');
  }

  /** {@code PxP}, and {@code RxP}, which is a rook's move in English and a king's in Spanish. */
  private static boolean isInBothLanguages(int written) {
    return (written & SPANISH) == 0
        && (writtenRole(written) == Role.PAWN || writtenRole(written) == Role.ROOK)
        && (captured(written) == Role.PAWN || captured(written) == EN_PASSANT)
        && files(origin(written)) == ANYWHERE
        && files(target(written)) == ANYWHERE;
  }

  private static int writtenRole(int written) {
    return promotion(written) == Role.NONE ? (written >>> ROLE_SHIFT) & 0xf : Role.PAWN;
  }
}
