package escaque.pgn;

/**
 * A move number and its dots as an int. Bits 0-19: the stated number, 20: any dot, 21 on: length.
 */
final class MoveNumber {
  private static final int DOTTED = 1 << 20;
  private static final int LENGTH_SHIFT = 21;

  private MoveNumber() {}

  /** Reads from a digit. */
  static int read(byte[] text, int from) {
    int value = text[from] - '0';
    int at = from + 1;
    // Written out for two digits: a loop would cost more than its one or two turns.
    if (Ascii.isDigit(text[at])) {
      value = value * 10 + text[at++] - '0';
      while (Ascii.isDigit(text[at]) && value <= Movetext.MAX_NUMBER / 10) {
        value = value * 10 + text[at++] - '0';
      }
    }
    int number = 2 * value;
    if (text[at] == '.') {
      number |= DOTTED;
      at++;
      if (text[at] == '.') {
        number |= 1;
        at += text[at + 1] == '.' ? 2 : 1;
      }
    }
    return (at - from) << LENGTH_SHIFT | number;
  }

  /** The number doubled, plus one if the dots say that the move is Black's. */
  static int stated(int read) {
    return read & (DOTTED - 1);
  }

  static boolean isDotted(int read) {
    return (read & DOTTED) != 0;
  }

  static int length(int read) {
    return read >>> LENGTH_SHIFT;
  }
}
