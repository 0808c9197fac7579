package escaque.store.codec;

import escaque.text.Utf8Buffer;
import escaque.text.Words;
import org.apache.parquet.bytes.BytesInput;

/**
 * Values in Parquet's plain encoding: numbers with their lowest byte first, and text after its
 * length. Eight bytes can be read from any place among them.
 */
final class PlainValues {
  private final Utf8Buffer out;
  private final int width;
  private int count;

  /** The width is that of a number, or of a text's length. */
  PlainValues(int width, Utf8Buffer out) {
    this.out = out;
    this.width = width;
  }

  void add(long bits) {
    Words.put(out.reserve(Long.BYTES), out.length(), bits);
    out.setLength(out.length() + width);
    count++;
  }

  void addAll(double[] numbers, int size) {
    byte[] bytes = out.reserve((size + 1) * Long.BYTES);
    for (int index = 0, at = out.length(); index < size; index++, at += Long.BYTES) {
      Words.put(bytes, at, Double.doubleToRawLongBits(numbers[index]));
    }
    out.setLength(out.length() + size * Long.BYTES);
    count += size;
  }

  void add(byte[] text, int from, int to) {
    add(to - from);
    out.append(text, from, to);
  }

  /** The number, or the length of the text, that starts at this byte. */
  long numberAt(int offset) {
    long word = Words.at(out.array(), offset);
    return width == Long.BYTES ? word : (int) word;
  }

  /** The least and the greatest number; neither if there is none. */
  long[] bounds() {
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (int at = 0; at < length(); at += width) {
      least = Math.min(least, numberAt(at));
      most = Math.max(most, numberAt(at));
    }
    return count == 0 ? new long[0] : new long[] {least, most};
  }

  int width() {
    return width;
  }

  int count() {
    return count;
  }

  int length() {
    return out.length();
  }

  byte[] array() {
    return out.array();
  }

  /** Good until the next change. */
  BytesInput bytes() {
    return BytesInput.from(out.array(), 0, out.length());
  }

  void clear() {
    out.clear();
    count = 0;
  }
}
