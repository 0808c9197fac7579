package escaque.rules;

/**
 * What a score says about one move, before any board or language is consulted, as an int.
 *
 * <p>Bits 0-5: target, 6-9: origin file plus one, 10-13: origin rank plus one, 14-18: piece letter,
 * 19-23: promotion letter, 24: capture mark, 25-26: check mark, 27-29: form, 30: a letter that
 * English lacks. A {@link DescriptiveMove} has other fields in bits 0-23, and always bit 30.
 */
public final class WrittenMove {
  /** Text that is no move. */
  public static final int NONE = 0;

  /** {@code Nf3}, {@code exd5}, {@code Ng1-f3}. */
  public static final int ALGEBRAIC = 1;

  /** {@code g1f3}: two squares and no letter, so any piece may be meant. */
  public static final int COORDINATES = 2;

  public static final int SHORT_CASTLING = 3;
  public static final int LONG_CASTLING = 4;

  /** {@code ed}: a pawn capture that names no rank. */
  public static final int FILES_ONLY = 5;

  public static final int PASS = 6;

  /** {@code P-K4}, {@code C3AR}. */
  public static final int DESCRIPTIVE = 7;

  public static final int NO_MARK = 0;
  public static final int CHECK_MARK = 1;

  /** {@code ++}, which means mate in some books and double check in others. */
  public static final int DOUBLE_MARK = 2;

  public static final int MATE_MARK = 3;

  /** A file or rank that the score leaves out. */
  public static final int UNSTATED = -1;

  private static final int FILE_SHIFT = 6;
  private static final int RANK_SHIFT = 10;
  private static final int LETTER_SHIFT = 14;
  private static final int PROMOTION_SHIFT = 19;
  private static final int CAPTURE_SHIFT = 24;
  private static final int MARK_SHIFT = 25;
  private static final int FORM_SHIFT = 27;
  static final int FOREIGN = 1 << 30;
  private static final int LETTER_MASK = 0x1f;

  private static final long[] ORIGINS = new long[256];

  static {
    for (int file = UNSTATED; file < 8; file++) {
      for (int rank = UNSTATED; rank < 8; rank++) {
        ORIGINS[(rank + 1) * 16 + file + 1] =
            (file == UNSTATED ? Squares.ALL : Squares.file(file))
                & (rank == UNSTATED ? Squares.ALL : Squares.rank(rank));
      }
    }
  }

  private WrittenMove() {}

  static int of(int form) {
    return form << FORM_SHIFT;
  }

  static int of(int form, int letter, int fromFile, int fromRank, int to) {
    return of(form)
        | letter << LETTER_SHIFT
        | (fromRank + 1) << RANK_SHIFT
        | (fromFile + 1) << FILE_SHIFT
        | to;
  }

  static int withPromotion(int written, int letter) {
    return written | letter << PROMOTION_SHIFT;
  }

  static int withCaptureMark(int written) {
    return written | 1 << CAPTURE_SHIFT;
  }

  static int withCheckMark(int written, int mark) {
    return written | mark << MARK_SHIFT;
  }

  /** The finished move, flagged if it has a letter that English lacks. */
  static int withLanguageFlag(int written) {
    return Notation.isEnglish(letters(written)) ? written : written | FOREIGN;
  }

  /**
   * Whether a move, or any of several that are ored together, is descriptive or has a letter that
   * English lacks.
   */
  public static boolean hasForeignLetter(int written) {
    return (written & FOREIGN) != 0;
  }

  /** Whether it is {@link #ALGEBRAIC} with no origin rank and no promotion, as nearly all are. */
  static boolean isPlain(int written) {
    int deciding = 7 << FORM_SHIFT | LETTER_MASK << PROMOTION_SHIFT | 0xf << RANK_SHIFT;
    return (written & deciding) == ALGEBRAIC << FORM_SHIFT;
  }

  public static int form(int written) {
    return (written >>> FORM_SHIFT) & 7;
  }

  /** Whether it is a move that cannot be prose, as the Spanish {@code de} and a dash can. */
  public static boolean isUnmistakable(int written) {
    return (form(written) >= ALGEBRAIC && form(written) < FILES_ONLY) || isDescriptive(written);
  }

  /**
   * Whether it is in descriptive notation; of the fields of this class, only the marks then apply.
   */
  public static boolean isDescriptive(int written) {
    return form(written) == DESCRIPTIVE;
  }

  public static int to(int written) {
    return written & 0x3f;
  }

  /** The squares that the move may start from. */
  public static long origins(int written) {
    return squaresNamed((written >>> FILE_SHIFT) & 0xff);
  }

  /** The squares of a file plus one in bits 0-3 and a rank plus one in bits 4-7; 0 is any. */
  static long squaresNamed(int fileAndRank) {
    return ORIGINS[fileAndRank];
  }

  /** The file that the move starts from, or {@link #UNSTATED}. */
  static int originFile(int written) {
    return ((written >>> FILE_SHIFT) & 0xf) - 1;
  }

  public static int letter(int written) {
    return (written >>> LETTER_SHIFT) & LETTER_MASK;
  }

  public static int promotionLetter(int written) {
    return (written >>> PROMOTION_SHIFT) & LETTER_MASK;
  }

  /** The set of the letters in the move. */
  public static int letters(int written) {
    return isDescriptive(written)
        ? DescriptiveMove.letters(written)
        : 1 << letter(written) | 1 << promotionLetter(written);
  }

  public static boolean hasCaptureMark(int written) {
    return (written & 1 << CAPTURE_SHIFT) != 0;
  }

  public static int checkMark(int written) {
    return (written >>> MARK_SHIFT) & 3;
  }

  /** Whether it gives a piece's file or rank although no other such piece could make the move. */
  public static boolean namesNeedlessOrigin(int written, int move) {
    return !isDescriptive(written)
        && letter(written) != Letter.NONE
        && Squares.count(origins(written)) == 8
        && !San.namesOrigin(move);
  }

  /**
   * False only if the move just played bears out every mark of a written move or its {@link Draft};
   * a mate mark is always in doubt.
   */
  public static boolean hasDoubtfulMark(int written, int played) {
    return (written & ~played & Move.MARKS) != 0;
  }

  public static boolean hasFalseCaptureMark(int written, int played) {
    return hasCaptureMark(written) && !Move.isCapture(played);
  }

  /** Whether the position after the move belies its {@code +}, {@code ++} or {@code #}. */
  public static boolean hasFalseCheckMark(int written, Position after) {
    return switch (checkMark(written)) {
      case NO_MARK -> false;
      case CHECK_MARK -> !after.isCheck();
      case DOUBLE_MARK -> Squares.count(after.checkers()) < 2 && !after.isCheckmate();
      default -> !after.isCheckmate();
    };
  }
}
