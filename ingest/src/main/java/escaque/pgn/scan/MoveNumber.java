package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.text.Ascii;

/**
 * A move number and its dots as an int. Bits 0-20: the stated number, 21: any dot, 22 on: length.
 */
final class MoveNumber {
  private static final int MAX_DIGITS = 7;
  private static final int DOTTED = 1 << 21;
  private static final int LENGTH_SHIFT = 22;

  private MoveNumber() {}

  /** Reads eight bytes that start with a digit; dots beyond them are left to the caller. */
  static int read(long bytes) {
    int value = (int) bytes & 0xf;
    int length = 1;
    long rest = bytes >>> 8;
    // Written out for two digits: a loop would cost more than its one or two turns.
    if (Ascii.isDigit((byte) rest)) {
      value = value * 10 + ((int) rest & 0xf);
      rest >>>= 8;
      length = 2;
      for (; Ascii.isDigit((byte) rest) && length < MAX_DIGITS; length++) {
        value = value * 10 + ((int) rest & 0xf);
        rest >>>= 8;
        value = Math.min(value, Movetext.MAX_NUMBER);
      }
    }
    if ((byte) rest != '.') {
      return length << LENGTH_SHIFT | 2 * value;
    }
    if ((byte) (rest >>> 8) != '.') {
      return (length + 1) << LENGTH_SHIFT | DOTTED | 2 * value;
    }
    int dots = (byte) (rest >>> 16) == '.' ? 3 : 2;
    return (length + dots) << LENGTH_SHIFT | DOTTED | (2 * value + 1);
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
