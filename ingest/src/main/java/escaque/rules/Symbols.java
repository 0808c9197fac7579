package escaque.rules;

import java.nio.charset.Charset;

/**
 * The signs of chess notation beyond ASCII, recognised in raw bytes so that a score is never
 * decoded as a whole. Look-alikes are folded: every dash is {@code -}, and every space a space.
 *
 * <p>A symbol is an int: its character in the low 16 bits, and above them its length in bytes.
 */
public final class Symbols {
  /** The notation's one-byte signs do not clash in the Western and Cyrillic code pages. */
  public static final Symbols USUAL = usual();

  private static final String CYRILLIC = "КФЛСОрхасео";
  private static final String SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff";

  /** Direction marks, joiners, the soft hyphen and the selectors that follow a figurine. */
  private static final String INVISIBLE =
      "\u00ad\u061c\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufe0e\ufe0f";

  private static final String DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212";
  private static final String LOOK_ALIKES = "×хХасеОо†‡≠♚♛♜♝♞♟";
  private static final String THEIR_MEANINGS = "xxxaceOo+##♔♕♖♗♘♙";

  private final char[] upperHalf;

  private Symbols(char[] upperHalf) {
    this.upperHalf = upperHalf;
  }

  /** The symbols of UTF-8 and of one encoding that has a byte for each character. */
  public static Symbols of(Charset charset) {
    return new Symbols(upperHalfOf(charset));
  }

  public static char character(int symbol) {
    return (char) symbol;
  }

  public static int length(int symbol) {
    return symbol >>> 16;
  }

  /** The symbol that starts here. The two bytes after it must exist. */
  public int at(byte[] text, int index) {
    int first = text[index];
    return first >= 0 ? first | 1 << 16 : beyondAscii(text, index);
  }

  public char characterAt(byte[] text, int index) {
    return character(at(text, index));
  }

  /** The index of the symbol after the one that starts here. */
  public int next(byte[] text, int index) {
    return index + length(at(text, index));
  }

  /**
   * Between words an invisible character is a space, but within a move it is nothing: passes one.
   */
  public static int afterInvisible(byte[] text, int index) {
    int symbol = text[index] < 0 ? utf8(text, index) : 0;
    return INVISIBLE.indexOf(character(symbol)) >= 0 ? index + length(symbol) : index;
  }

  private int beyondAscii(byte[] text, int index) {
    int symbol = utf8(text, index);
    return symbol == 0
        ? fold(upperHalf[text[index] & 0x7f]) | 1 << 16
        : fold(character(symbol)) | length(symbol) << 16;
  }

  /** The symbol of two or three bytes of UTF-8, not folded; 0 if these bytes are no such thing. */
  private static int utf8(byte[] text, int index) {
    int first = text[index] & 0xff;
    int second = text[index + 1] & 0xff;
    int third = text[index + 2] & 0xff;
    if (first >= 0xc2 && first < 0xe0 && isContinuation(second)) {
      return (first & 0x1f) << 6 | (second & 0x3f) | 2 << 16;
    }
    if (first >= 0xe0 && first < 0xf0 && isContinuation(second) && isContinuation(third)) {
      return (first & 0x0f) << 12 | (second & 0x3f) << 6 | (third & 0x3f) | 3 << 16;
    }
    return 0;
  }

  private static boolean isContinuation(int value) {
    return (value & 0xc0) == 0x80;
  }

  private static char fold(char character) {
    if (SPACES.indexOf(character) >= 0 || INVISIBLE.indexOf(character) >= 0) {
      return ' ';
    }
    if (DASHES.indexOf(character) >= 0) {
      return '-';
    }
    int lookAlike = LOOK_ALIKES.indexOf(character);
    if (lookAlike >= 0) {
      return THEIR_MEANINGS.charAt(lookAlike);
    }
    // An overlong UTF-8 form must not pass for the ASCII sign that it decodes to.
    return character < 0x80 ? '\ufffd' : character;
  }

  private static Symbols usual() {
    char[] upperHalf = upperHalfOf(Charset.forName("windows-1252"));
    byte[] cyrillic = CYRILLIC.getBytes(Charset.forName("windows-1251"));
    for (int index = 0; index < cyrillic.length; index++) {
      upperHalf[cyrillic[index] & 0x7f] = CYRILLIC.charAt(index);
    }
    return new Symbols(upperHalf);
  }

  private static char[] upperHalfOf(Charset charset) {
    char[] characters = new char[0x80];
    for (int index = 0; index < characters.length; index++) {
      characters[index] = new String(new byte[] {(byte) (0x80 + index)}, charset).charAt(0);
    }
    return characters;
  }
}
