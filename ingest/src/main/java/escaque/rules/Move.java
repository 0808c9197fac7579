package escaque.rules;

/**
 * A legal move as an int that holds all that its SAN shows, so writing it needs no board.
 *
 * <p>Bits 0-5: origin, 6-11: target, 12-14: moving role, 15-17: promotion role, 18-20: captured
 * role, 21 and up: flags. Castling goes from the king's square to its rook's, which is unambiguous
 * in Chess960 too. The check and mate flags are known only once the move has been played.
 */
public final class Move {
  public static final int NONE = 0;

  private static final int SQUARE_MASK = 0x3f;
  private static final int ROLE_MASK = 7;
  static final int TO_SHIFT = 6;
  private static final int ROLE_SHIFT = 12;
  private static final int PROMOTION_SHIFT = 15;
  private static final int CAPTURED_SHIFT = 18;

  static final int CASTLING = 1 << 21;
  static final int EN_PASSANT = 1 << 22;

  /** The null move, {@code --}, with which annotators show a threat. */
  public static final int PASS = 1 << 23;

  /** These three lie where a {@link WrittenMove} has its marks, so one mask compares them. */
  static final int CAPTURE = 1 << 24;

  static final int CHECK = 1 << 25;
  static final int MATE = 1 << 26;
  static final int NAMES_FILE = 1 << 27;
  static final int NAMES_RANK = 1 << 28;
  static final int PAWN_MOVE = 1 << 29;
  static final int KING_MOVE = 1 << 30;

  /** Set in a {@link Draft}, and in no move. */
  static final int DRAFT = 1 << 31;

  static final int MARKS = CAPTURE | CHECK | MATE;
  static final int PROMOTION = ROLE_MASK << PROMOTION_SHIFT;

  private Move() {}

  /** The bits that a move has for being this role's, to this square. */
  static int arriving(int role, int to) {
    int flag = role == Role.PAWN ? PAWN_MOVE : role == Role.KING ? KING_MOVE : 0;
    return role << ROLE_SHIFT | to << TO_SHIFT | flag;
  }

  /** Completes the bits of {@link #arriving}; {@code captures} is 1 or 0. */
  static int of(int arriving, int from, int captures, int captured) {
    return arriving | from | captures * CAPTURE | captured << CAPTURED_SHIFT;
  }

  static int withPromotion(int move, int role) {
    return move | role << PROMOTION_SHIFT;
  }

  /** No bits for a capture or a pawn move, and all bits for any other. */
  static int reversibleMask(int move) {
    return ((move & (CAPTURE | PAWN_MOVE)) - 1) >> 31;
  }

  /** 1 if the move has the flag, and otherwise 0. */
  static int count(int move, int flag) {
    return Integer.bitCount(move & flag);
  }

  public static int from(int move) {
    return move & SQUARE_MASK;
  }

  /** The target square; for castling, the rook's square. */
  public static int to(int move) {
    return (move >>> TO_SHIFT) & SQUARE_MASK;
  }

  /** Where the moving piece ends up, which for castling is the king's new square. */
  public static int landing(int move) {
    return isCastling(move) ? Castling.kingTarget(from(move), to(move)) : to(move);
  }

  public static int promotion(int move) {
    return (move >>> PROMOTION_SHIFT) & ROLE_MASK;
  }

  public static int role(int move) {
    return (move >>> ROLE_SHIFT) & ROLE_MASK;
  }

  public static int captured(int move) {
    return (move >>> CAPTURED_SHIFT) & ROLE_MASK;
  }

  public static boolean isCapture(int move) {
    return (move & CAPTURE) != 0;
  }

  public static boolean isCastling(int move) {
    return (move & CASTLING) != 0;
  }

  public static boolean isShortCastling(int move) {
    return isCastling(move) && to(move) > from(move);
  }

  public static boolean isEnPassant(int move) {
    return (move & EN_PASSANT) != 0;
  }

  /** Whether it does anything but shift one piece, onto whatever it captures. */
  public static boolean isSpecial(int move) {
    return (move & (CASTLING | EN_PASSANT | PASS | PROMOTION)) != 0;
  }

  public static boolean isPass(int move) {
    return (move & PASS) != 0;
  }

  /** True for mate too. */
  public static boolean isCheck(int move) {
    return (move & CHECK) != 0;
  }

  public static boolean isMate(int move) {
    return (move & MATE) != 0;
  }

  /** The move, flagged if it leaves any checkers. */
  public static int withCheck(int move, long checkers) {
    return move | (CHECK & (-Squares.count(checkers) >> 31));
  }

  public static int asMate(int move) {
    return move | MATE;
  }

  /** The move as it was before it was played: without the check and mate flags. */
  public static int unmarked(int move) {
    return move & ~(CHECK | MATE);
  }

  /** Where the pawn taken en passant stood. */
  public static int enPassantVictim(int move) {
    return Square.of(Square.file(to(move)), Square.rank(from(move)));
  }
}
