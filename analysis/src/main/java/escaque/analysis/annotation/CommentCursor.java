package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** A reusable cursor over the raw bytes of a comment. What fails to read gives {@code NONE}. */
final class CommentCursor {
  private static final int MAX_DIGITS = 9;
  private static final Pattern MOVE =
      Pattern.compile("[\\w:-]{0,5}([a-h][1-8]|-[O0])[\\w=+#]{0,3}");

  private byte[] text = new byte[0];
  private int at;
  private int end;

  CommentCursor open(byte[] text, int from, int to) {
    this.text = text;
    at = from;
    end = to;
    return this;
  }

  static int skipBlanks(byte[] text, int from, int to) {
    int at = from;
    while (at < to && isBlank(text[at])) {
      at++;
    }
    return at;
  }

  /** Where a stretch ends without its last blanks. */
  static int trimBlanks(byte[] text, int from, int to) {
    int at = to;
    while (at > from && isBlank(text[at - 1])) {
      at--;
    }
    return at;
  }

  boolean isAtEnd() {
    return at == end;
  }

  boolean take(char ascii) {
    boolean isNext = at < end && text[at] == ascii;
    at += isNext ? 1 : 0;
    return isNext;
  }

  boolean take(String ascii) {
    if (ascii.length() > end - at) {
      return false;
    }
    for (int index = 0; index < ascii.length(); index++) {
      if (text[at + index] != ascii.charAt(index)) {
        return false;
      }
    }
    at += ascii.length();
    return true;
  }

  void skipBlanks() {
    at = skipBlanks(text, at, end);
  }

  /** Moves past the next such character, or to the end if there is none. */
  boolean skipPast(char ascii) {
    while (at < end && text[at] != ascii) {
      at++;
    }
    return take(ascii);
  }

  /** Takes a sign if there is one, and gives 1 or -1. */
  int sign() {
    return !take('+') && take('-') ? -1 : 1;
  }

  /** Whether digits come next, and then this character. */
  boolean hasNumberBefore(char ascii) {
    int from = at;
    boolean follows = wholeNumber() != NONE && take(ascii);
    at = from;
    return follows;
  }

  /** Whether a whole number of milliseconds comes next: one before "ms" or a count of nodes. */
  boolean hasWholeMillis() {
    int from = at;
    boolean isWhole = wholeNumber() != NONE;
    skipBlanks();
    boolean isMillis = isWhole && (take("ms") || isAtDigit());
    at = from;
    return isMillis;
  }

  /** Takes the move that an engine expected, as in {@code (Nf6)} or {@code (Nb1-a3)}. */
  boolean takeExpectedMove() {
    int close = at;
    while (close < end && text[close] != ')' && !isBlank(text[close])) {
      close++;
    }
    if (close == end || text[at] != '(' || !MOVE.matcher(ascii(at + 1, close)).matches()) {
      return false;
    }
    at = close;
    return take(')');
  }

  private String ascii(int from, int to) {
    return new String(text, from, to - from, StandardCharsets.US_ASCII);
  }

  int wholeNumber() {
    int from = at;
    int number = 0;
    while (isAtDigit()) {
      number = 10 * number + text[at++] - '0';
    }
    return at == from || at - from > MAX_DIGITS ? NONE : number;
  }

  /** Pawns with any decimals, as centipawns. */
  int centipawns() {
    return decimal(100, Eval.MAX_CENTIPAWNS);
  }

  /** {@code h:mm:ss}, {@code m:ss} or seconds, with any decimals, as milliseconds. */
  int millis() {
    long total = 0;
    for (int part = 0; part < 3; part++) {
      int millis = decimal(1000, Integer.MAX_VALUE);
      total = 60 * total + millis;
      if (millis == NONE || total > Integer.MAX_VALUE) {
        return NONE;
      }
      if (!take(':')) {
        return (int) total;
      }
      // ChessBase wraps its lines after a colon too.
      skipBlanks();
    }
    return NONE;
  }

  private int decimal(int scale, int most) {
    int whole = wholeNumber();
    long scaled = (long) whole * scale;
    if (take('.')) {
      for (int weight = scale / 10; isAtDigit(); weight /= 10) {
        scaled += (long) weight * (text[at++] - '0');
      }
    }
    return whole == NONE || scaled > most ? NONE : (int) scaled;
  }

  private static boolean isBlank(byte value) {
    return value >= 0 && value <= ' ';
  }

  private boolean isAtDigit() {
    return at < end && text[at] >= '0' && text[at] <= '9';
  }
}
