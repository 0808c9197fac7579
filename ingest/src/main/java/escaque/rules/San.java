package escaque.rules;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Standard Algebraic Notation. */
public final class San {
  /** The most bytes that {@link #write} touches: {@code Qa1xb2+} and one to spare. */
  public static final int MAX_LENGTH = 8;

  private static final byte[] LETTERS = "  NBRQK ".getBytes(US_ASCII);
  private static final byte[] LONG_CASTLING = "O-O-O".getBytes(US_ASCII);

  private San() {}

  /** The legal move that English text means, in any usual spelling, or {@link Move#NONE}. */
  public static int parse(Position position, String text) {
    int written = read(text);
    return written == WrittenMove.NONE
        ? Move.NONE
        : MoveResolver.resolve(position, written, Notation.ENGLISH);
  }

  /** The {@link WrittenMove} that the whole text spells, or {@link WrittenMove#NONE}. */
  public static int read(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    MoveParser parser = new MoveParser(Symbols.USUAL);
    int written = parser.parse(Arrays.copyOf(bytes, bytes.length + MoveParser.PADDING), 0);
    return parser.end() == bytes.length ? written : WrittenMove.NONE;
  }

  /** A legal move with the check and mate flags that playing it would give. */
  public static int marked(Position position, int move) {
    Position after = position.copy();
    int played = after.play(Move.unmarked(move));
    return after.isCheckmate() ? Move.asMate(played) : played;
  }

  /** Whether the SAN of a piece's move must say which file or rank it comes from. */
  public static boolean namesOrigin(int move) {
    return (move & (Move.NAMES_FILE | Move.NAMES_RANK)) != 0;
  }

  /** English SAN; {@code +} and {@code #} come from the move's flags. */
  public static String of(int move) {
    byte[] text = new byte[MAX_LENGTH];
    return new String(text, 0, write(move, text, 0), US_ASCII);
  }

  public static String of(int move, Notation notation) {
    return translate(of(move), notation);
  }

  /** English SAN, one move or many, with another language's piece letters outside comments. */
  public static String translate(String english, Notation notation) {
    if (notation == Notation.ENGLISH) {
      return english;
    }
    StringBuilder translated = new StringBuilder(english.length());
    boolean inComment = false;
    for (int index = 0; index < english.length(); index++) {
      char character = english.charAt(index);
      inComment = character == '{' || (inComment && character != '}');
      int role = Character.isUpperCase(character) ? Role.ofLetter(character) : Role.NONE;
      if (role > Role.PAWN && !inComment) {
        translated.append(Letter.text(notation.letter(role)));
      } else {
        translated.append(character);
      }
    }
    return translated.toString();
  }

  /** Writes English SAN and returns where it ends. */
  public static int write(int move, byte[] out, int from) {
    int at = from;
    if ((move & (Move.CASTLING | Move.PASS)) == 0) {
      at = writePieceMove(move, out, at);
    } else if (Move.isPass(move)) {
      out[at++] = '-';
      out[at++] = '-';
    } else {
      System.arraycopy(LONG_CASTLING, 0, out, at, LONG_CASTLING.length);
      at += Move.isShortCastling(move) ? 3 : 5;
    }
    out[at] = (byte) (Move.isMate(move) ? '#' : '+');
    return at + Move.count(move, Move.CHECK);
  }

  /** Optional signs are always stored and then kept or overwritten, which avoids branches. */
  private static int writePieceMove(int move, byte[] out, int from) {
    int at = from;
    int isPiece = 1 - Move.count(move, Move.PAWN_MOVE);
    int captures = Move.count(move, Move.CAPTURE);
    out[at] = LETTERS[Move.role(move)];
    at += isPiece;
    out[at] = (byte) Square.fileLetter(Move.from(move));
    at += Move.count(move, Move.NAMES_FILE) | (captures & ~isPiece);
    if ((move & Move.NAMES_RANK) != 0) {
      out[at++] = (byte) Square.rankDigit(Move.from(move));
    }
    out[at] = 'x';
    at += captures;
    out[at++] = (byte) Square.fileLetter(Move.to(move));
    out[at++] = (byte) Square.rankDigit(Move.to(move));
    if (Move.promotion(move) != Role.NONE) {
      out[at++] = '=';
      out[at++] = LETTERS[Move.promotion(move)];
    }
    return at;
  }
}
