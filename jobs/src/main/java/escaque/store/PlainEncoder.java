package escaque.store;

import escaque.text.Utf8Buffer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;

/** Numbers with their lowest byte first, and text after its length. */
final class PlainEncoder implements Encoder {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final Utf8Buffer out = new Utf8Buffer();
  private final int width;

  /** The width is that of a number, or of a text's length. */
  PlainEncoder(int width) {
    this.width = width;
  }

  @Override
  public void add(long bits) {
    LONGS.set(out.reserve(Long.BYTES), out.length(), bits);
    out.setLength(out.length() + width);
  }

  @Override
  public void add(byte[] bytes, int from, int to) {
    add(to - from);
    out.append(bytes, from, to);
  }

  /** Whether the text that was added at this offset, and has this length, is this one. */
  boolean holds(int offset, byte[] bytes, int from, int to) {
    int start = offset + width;
    return start + to - from <= out.length()
        && Arrays.equals(out.array(), start, start + to - from, bytes, from, to);
  }

  @Override
  public int pageSize() {
    return out.length();
  }

  @Override
  public Encoding encoding() {
    return Encoding.PLAIN;
  }

  @Override
  public BytesInput page() {
    return BytesInput.from(out.array(), 0, out.length());
  }

  @Override
  public void startPage() {
    out.clear();
  }
}
