package escaque.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A reusable string builder that holds UTF-8, so text can go from file to file undecoded. */
public final class Utf8Buffer {
  private static final int SHORT = 3 * Long.BYTES;

  private byte[] bytes = new byte[256];
  private int length;

  public int length() {
    return length;
  }

  /** The backing array, which a later append may replace. */
  public byte[] array() {
    return bytes;
  }

  /** The backing array, with room for this many more bytes; {@link #setLength} keeps them. */
  public byte[] reserve(int more) {
    if (more > bytes.length - length) {
      grow(more);
    }
    return bytes;
  }

  public void setLength(int length) {
    this.length = length;
  }

  public void clear() {
    length = 0;
  }

  public Utf8Buffer appendAscii(char character) {
    reserve(1)[length++] = (byte) character;
    return this;
  }

  public Utf8Buffer append(byte[] text, int from, int to) {
    byte[] into = reserve(to - from + SHORT);
    if (to - from <= SHORT && from + SHORT <= text.length) {
      // Copying too much is quicker than branching on a length that cannot be predicted.
      Words.put(into, length, Words.at(text, from));
      Words.put(into, length + Long.BYTES, Words.at(text, from + Long.BYTES));
      Words.put(into, length + 2 * Long.BYTES, Words.at(text, from + 2 * Long.BYTES));
    } else {
      System.arraycopy(text, from, into, length, to - from);
    }
    length += to - from;
    return this;
  }

  public Utf8Buffer append(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    return append(encoded, 0, encoded.length);
  }

  /** Appends a number that is not negative. */
  public Utf8Buffer appendNumber(int number) {
    if (number >= 10) {
      appendNumber(number / 10);
    }
    return appendAscii((char) ('0' + number % 10));
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, length);
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }

  private void grow(int more) {
    bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + more));
  }
}
