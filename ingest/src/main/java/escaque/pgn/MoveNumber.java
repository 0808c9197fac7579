package escaque.pgn;

/**
 * A move number and its dots as a long. Bits 0-31: the stated number, 32: any dot, 33 on: length.
 */
final class MoveNumber {
  private static final long DOTTED = 1L << 32;
  private static final int LENGTH_SHIFT = 33;

  private MoveNumber() {}

  /** Reads from a digit. */
  static long read(byte[] text, int from) {
    int value = text[from] - '0';
    int at = from + 1;
    // Written out for two digits: a loop would cost more than its one or two turns.
    if (Ascii.isDigit(text[at])) {
      value = value * 10 + text[at++] - '0';
      while (Ascii.isDigit(text[at]) && value <= Movetext.MAX_NUMBER / 10) {
        value = value * 10 + text[at++] - '0';
      }
    }
    long number = 2L * value;
    if (text[at] == '.') {
      number |= DOTTED;
      at++;
      if (text[at] == '.') {
        number |= 1;
        at += text[at + 1] == '.' ? 2 : 1;
      }
    }
    return (long) (at - from) << LENGTH_SHIFT | number;
  }

  /** The number doubled, plus one if the dots say that the move is Black's. */
  static int stated(long read) {
    return (int) read;
  }

  static boolean isDotted(long read) {
    return (read & DOTTED) != 0;
  }

  static int length(long read) {
    return (int) (read >>> LENGTH_SHIFT);
  }
}
