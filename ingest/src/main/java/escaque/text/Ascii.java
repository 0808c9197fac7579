package escaque.text;

/** The kinds of byte that PGN's layout rests on. */
public final class Ascii {
  private static final byte DOS_END_OF_FILE = 0x1a;

  private Ascii() {}

  public static boolean isDigit(int value) {
    return value >= '0' && value <= '9';
  }

  public static boolean isLetter(int value) {
    return (value | 0x20) >= 'a' && (value | 0x20) <= 'z';
  }

  public static boolean isLineEnd(int value) {
    return value == '\n' || value == '\r';
  }

  /** A blank that ends no line. */
  public static boolean isSpace(int value) {
    return value == ' '
        || value == '\t'
        || value == '\f'
        || value == 0x0b
        || value == DOS_END_OF_FILE;
  }

  /** A control byte that text does not hold. */
  public static boolean isBinary(int value) {
    return value >= 0 && value < ' ' && !isSpace(value) && !isLineEnd(value);
  }

  /** Whether this byte completes a line end: LF, CR LF, CR CR LF, or CR alone. */
  public static boolean endsLine(byte[] text, int at) {
    if (text[at] != '\r') {
      return text[at] == '\n';
    }
    return text[at + 1] != '\n' && (text[at + 1] != '\r' || text[at + 2] != '\n');
  }
}
