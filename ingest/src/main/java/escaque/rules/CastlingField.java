package escaque.rules;

/** The third field of a FEN. K and Q name the outermost rook on a wing; A to H name a file. */
final class CastlingField {
  private static final int KING_FILE = 4;
  private static final long CORNERS = 0x8100000000000081L;
  private static final int MAX_RIGHTS = 4;

  private CastlingField() {}

  static boolean isReadable(String field) {
    for (int index = 0; index < field.length(); index++) {
      if ("KQABCDEFGHkqabcdefgh-".indexOf(field.charAt(index)) < 0) {
        return false;
      }
    }
    return field.length() <= MAX_RIGHTS;
  }

  /**
   * The rooks that may castle. Rights that only Chess960 allows make the position a Chess960 one if
   * they are given by file or the pawns are all at home; elsewhere they are a careless KQkq.
   */
  static long read(Position position, String field) {
    long rooks = 0;
    boolean namesFiles = false;
    for (int index = 0; index < field.length(); index++) {
      char letter = field.charAt(index);
      int color = Character.isUpperCase(letter) ? Color.WHITE : Color.BLACK;
      char name = Character.toUpperCase(letter);
      namesFiles |= name >= 'A' && name <= 'H';
      rooks = withRight(position, color, name, rooks);
    }
    long standard = rooks & CORNERS;
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      if (Square.file(position.king(color)) != KING_FILE) {
        standard &= ~position.side(color);
      }
    }
    boolean pawnsAtHome = position.pieces(Role.PAWN) == (Squares.rank(1) | Squares.rank(6));
    boolean fullArray = pawnsAtHome && (~position.occupied() & Squares.BACK_RANKS) == 0;
    if (standard != rooks && (namesFiles || fullArray)) {
      position.setChess960();
    }
    return position.isChess960() ? rooks : standard;
  }

  /** Writes the field and returns where it ends. */
  static int write(Position position, byte[] out, int from) {
    out[from] = '-';
    int at = from;
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      long rooks = position.castlingRooks() & position.side(color);
      while (rooks != 0) {
        int rook = Squares.last(rooks);
        rooks ^= Squares.of(rook);
        char wing = rook > position.king(color) ? 'K' : 'Q';
        boolean outermost = named(position, color, wing) == Squares.of(rook);
        char name = outermost ? wing : Character.toUpperCase(Square.fileLetter(rook));
        out[at++] = (byte) (color == Color.WHITE ? name : Character.toLowerCase(name));
      }
    }
    return Math.max(at, from + 1);
  }

  /** A wing has one right at most, so a second name for it replaces the first. */
  private static long withRight(Position position, int color, char name, long rooks) {
    long rook = named(position, color, name);
    if (rook == 0) {
      return rooks;
    }
    long queenside = Squares.of(position.king(color)) - 1;
    long wing = position.side(color) & ((rook & queenside) != 0 ? queenside : ~queenside);
    return (rooks & ~wing) | rook;
  }

  private static long named(Position position, int color, char name) {
    long homeRank = Squares.rank(Color.homeRank(color));
    long king = position.pieces(color, Role.KING) & homeRank;
    long rooks = king == 0 ? 0 : position.pieces(color, Role.ROOK) & homeRank;
    return switch (name) {
      case 'K' -> Long.highestOneBit(rooks & -king);
      case 'Q' -> Long.lowestOneBit(rooks & (king - 1));
      case '-' -> 0;
      default -> rooks & Squares.file(name - 'A');
    };
  }
}
