package escaque.rules;

/** A kind of piece as an int. */
public final class Role {
  public static final int NONE = 0;
  public static final int PAWN = 1;
  public static final int KNIGHT = 2;
  public static final int BISHOP = 3;
  public static final int ROOK = 4;
  public static final int QUEEN = 5;
  public static final int KING = 6;

  private static final String LETTERS = "-PNBRQK";

  private static final byte[] BY_LETTER = new byte[128];

  static {
    for (byte role = PAWN; role <= KING; role++) {
      BY_LETTER[letter(role)] = role;
      BY_LETTER[Character.toLowerCase(letter(role))] = role;
    }
  }

  private Role() {}

  /** The English capital, as in FEN. */
  public static char letter(int role) {
    return LETTERS.charAt(role);
  }

  /** The role of an English letter in either case, or {@link #NONE}. */
  public static int ofLetter(char letter) {
    return letter < BY_LETTER.length ? BY_LETTER[letter] : NONE;
  }

  public static boolean isPromotable(int role) {
    return role >= KNIGHT && role <= QUEEN;
  }
}
