package escaque.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.rules.FenException.Flaw;
import java.util.StringTokenizer;
import java.util.function.ToIntBiFunction;

/** Forsyth-Edwards Notation, with X-FEN and Shredder castling fields for Chess960. */
public final class Fen {
  public static final String INITIAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

  /** The most bytes that {@link #write} touches. */
  public static final int MAX_LENGTH = 104;

  private static final int MAX_COUNTER_DIGITS = 6;

  /** Piece letters by role. An empty square has 0, to which the length of its gap is added. */
  private static final byte[] SIGNS = "0PNBRQK".getBytes(ISO_8859_1);

  private Fen() {}

  /**
   * Reads a position; any fields after the board may be left out. A castling or en passant right
   * that the board rules out is dropped.
   *
   * @throws FenException if the text is no FEN, or the position cannot occur
   */
  public static Position parse(String fen) {
    return parse(fen, new Position());
  }

  /** Like {@link #parse}, for a game that is known to be Chess960. */
  public static Position parseChess960(String fen) {
    Position position = new Position();
    position.setChess960();
    return parse(fen, position);
  }

  /**
   * Reads a board alone, which may lack kings and obey no rule. It can be looked at, not played on.
   *
   * @throws FenException if the text is no board
   */
  public static Position parseDiagram(String board) {
    Position position = new Position();
    placePieces(position, board);
    return position;
  }

  private static Position parse(String fen, Position position) {
    // The tokenizer is slow on every character below its highest delimiter.
    StringTokenizer fields = new StringTokenizer(fen.replace('\u00a0', ' '), " \t");
    String board = next(fields, "");
    int turn = turn(next(fields, "w"));
    String castling = next(fields, "-");
    String enPassant = next(fields, "-");
    int halfmoveClock = counter(next(fields, "0"));
    position.setCounters(turn, Math.max(1, counter(next(fields, "1"))), halfmoveClock);
    placePieces(position, board);
    require(CastlingField.isReadable(castling), Flaw.CASTLING);
    long skipped = skippedSquare(position, enPassant);
    requirePossibleMaterial(position);
    position.findKings();
    position.setRights(CastlingField.read(position, castling), skipped);
    int waiting = Color.opposite(turn);
    long threats = position.attackers(position.king(waiting), turn, position.occupied());
    require(threats == 0, Flaw.OPPONENT_IN_CHECK);
    require(Squares.count(position.checkers()) <= 2, Flaw.TOO_MANY_CHECKERS);
    return position;
  }

  /** All six fields. The en passant square is named only when the capture is legal. */
  public static String of(Position position) {
    return text(position, Fen::write);
  }

  /** The first four fields. */
  public static String epd(Position position) {
    return text(position, Fen::writeEpd);
  }

  /** Writes {@link #of} at the start of {@link #MAX_LENGTH} bytes, and returns its length. */
  public static int write(Position position, byte[] out) {
    int at = writeEpd(position, out);
    out[at] = ' ';
    at = writeNumber(position.halfmoveClock(), out, at + 1);
    out[at] = ' ';
    return writeNumber(position.moveNumber(), out, at + 1);
  }

  /** The letter of the piece on an occupied square: a capital for White. */
  public static char letterAt(Position position, int square) {
    char letter = Role.letter(position.roleAt(square));
    return position.colorAt(square) == Color.WHITE ? letter : Character.toLowerCase(letter);
  }

  private static String text(Position position, ToIntBiFunction<Position, byte[]> writer) {
    byte[] out = new byte[MAX_LENGTH];
    return new String(out, 0, writer.applyAsInt(position, out), ISO_8859_1);
  }

  private static int writeEpd(Position position, byte[] out) {
    int at = writeBoard(position, out);
    out[at++] = ' ';
    out[at++] = (byte) (position.turn() == Color.WHITE ? 'w' : 'b');
    out[at++] = ' ';
    at = CastlingField.write(position, out, at);
    out[at++] = ' ';
    long enPassant = position.enPassant();
    if (enPassant == 0) {
      out[at++] = '-';
    } else {
      out[at++] = (byte) Square.fileLetter(Squares.first(enPassant));
      out[at++] = (byte) Square.rankDigit(Squares.first(enPassant));
    }
    return at;
  }

  /**
   * A training set has a FEN for every move. Where the men stand cannot be predicted, so each
   * square is written and then kept or overwritten, with no branch.
   */
  private static int writeBoard(Position position, byte[] out) {
    long black = position.side(Color.BLACK);
    int at = 0;
    for (int first = Square.of(0, 7); first >= 0; first -= 8) {
      int gap = 0;
      for (int square = first; square < first + 8; square++) {
        int role = position.roleAt(square);
        int isMan = -role >>> 31;
        at -= (-gap >>> 31) & ~isMan;
        gap = (gap + 1) & (isMan - 1);
        out[at++] = (byte) (SIGNS[role] + gap + ('a' - 'A') * (black >>> square & 1));
      }
      out[at++] = '/';
    }
    return at - 1;
  }

  private static int writeNumber(int number, byte[] out, int from) {
    int at = number < 10 ? from : writeNumber(number / 10, out, from);
    out[at] = (byte) ('0' + number % 10);
    return at + 1;
  }

  private static String next(StringTokenizer fields, String otherwise) {
    return fields.hasMoreTokens() ? fields.nextToken() : otherwise;
  }

  private static int turn(String field) {
    require(field.equalsIgnoreCase("w") || field.equalsIgnoreCase("b"), Flaw.TURN);
    return field.equalsIgnoreCase("w") ? Color.WHITE : Color.BLACK;
  }

  private static int counter(String field) {
    if (field.equals("-")) {
      return 0;
    }
    require(field.length() <= MAX_COUNTER_DIGITS, Flaw.COUNTERS);
    for (int index = 0; index < field.length(); index++) {
      require(field.charAt(index) >= '0' && field.charAt(index) <= '9', Flaw.COUNTERS);
    }
    return Integer.parseInt(field);
  }

  private static void placePieces(Position position, String board) {
    StringTokenizer ranks = new StringTokenizer(board, "/");
    require(ranks.countTokens() == 8, Flaw.RANK_COUNT);
    for (int rank = 7; rank >= 0; rank--) {
      String row = ranks.nextToken();
      int file = 0;
      for (int index = 0; index < row.length(); index++) {
        char letter = row.charAt(index);
        if (letter >= '1' && letter <= '8') {
          file += letter - '0';
        } else {
          require(Role.ofLetter(letter) != Role.NONE, Flaw.PIECE_LETTER);
          require(file < 8, Flaw.RANK_LENGTH);
          int color = letter < 'a' ? Color.WHITE : Color.BLACK;
          position.toggle(color, Role.ofLetter(letter), Square.of(file++, rank));
        }
      }
      require(file == 8, Flaw.RANK_LENGTH);
    }
  }

  /** The named square, if an enemy pawn can just have passed over it. */
  private static long skippedSquare(Position position, String field) {
    if (field.equals("-")) {
      return 0;
    }
    int square = Square.parse(field);
    require(square != Square.NONE, Flaw.EN_PASSANT);
    int us = position.turn();
    int step = Color.pawnStep(us);
    boolean possible =
        Math.abs(Square.rank(square) - Color.homeRank(us)) == 5
            && Squares.contains(position.pieces(Color.opposite(us), Role.PAWN), square - step)
            && (position.occupied() & (Squares.of(square) | Squares.of(square + step))) == 0;
    return possible ? Squares.of(square) : 0;
  }

  private static void requirePossibleMaterial(Position position) {
    require(Squares.count(position.pieces(Color.WHITE, Role.KING)) == 1, Flaw.WHITE_KINGS);
    require(Squares.count(position.pieces(Color.BLACK, Role.KING)) == 1, Flaw.BLACK_KINGS);
    require((position.pieces(Role.PAWN) & Squares.BACK_RANKS) == 0, Flaw.PAWN_ON_BACK_RANK);
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      int pawnsNeeded = Squares.count(position.pieces(color, Role.PAWN));
      for (int role = Role.KNIGHT; role <= Role.QUEEN; role++) {
        int atStart = role == Role.QUEEN ? 1 : 2;
        pawnsNeeded += Math.max(0, Squares.count(position.pieces(color, role)) - atStart);
      }
      require(pawnsNeeded <= 8, Flaw.TOO_MANY_PIECES);
    }
  }

  private static void require(boolean condition, Flaw flaw) {
    if (!condition) {
      throw new FenException(flaw);
    }
  }
}
