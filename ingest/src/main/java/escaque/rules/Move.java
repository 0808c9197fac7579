package escaque.rules;

/**
 * A legal move as an int that holds all that its SAN shows, so writing it needs no board.
 *
 * <p>Bits 0-5: origin, 6-11: target, 12-14: promotion role, 15-17: moving role, 18-20: captured
 * role, 21 and up: flags. Castling goes from the king's square to its rook's, which is unambiguous
 * in Chess960 too. The check and mate flags are known only once the move has been played.
 */
public final class Move {
  public static final int NONE = 0;

  private static final int SQUARE_MASK = 0x3f;
  private static final int ROLE_MASK = 7;
  private static final int TO_SHIFT = 6;
  private static final int PROMOTION_SHIFT = 12;
  private static final int ROLE_SHIFT = 15;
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

  /** By moving and captured role: both roles in place, and the flags that follow from them. */
  private static final int[] ROLE_BITS = new int[64];

  static {
    for (int role = Role.PAWN; role <= Role.KING; role++) {
      for (int captured = Role.NONE; captured <= Role.KING; captured++) {
        ROLE_BITS[captured * 8 + role] =
            role << ROLE_SHIFT
                | captured << CAPTURED_SHIFT
                | (role == Role.PAWN ? PAWN_MOVE : 0)
                | (captured == Role.NONE ? 0 : CAPTURE);
      }
    }
  }

  private Move() {}

  static int of(int role, int from, int to, int captured, int promotion) {
    return from
        | to << TO_SHIFT
        | promotion << PROMOTION_SHIFT
        | ROLE_BITS[(captured * 8 + role) & 63];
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
