package escaque.store.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.text.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** The values of a dictionary, or of a page that has none, by their place in it. */
final class ValueTable {
  static final ValueTable EMPTY = new ValueTable(new byte[0], 0);

  private final byte[] bytes;

  /** A flag, a whole number, the bits of a double, or where some bytes start. */
  private final long[] numbers;

  private @Nullable String[] texts = new String[0];

  private ValueTable(byte[] bytes, int count) {
    this.bytes = bytes;
    this.numbers = new long[count];
  }

  static ValueTable plain(PrimitiveTypeName type, byte[] bytes, int from, int count) {
    ValueTable table = new ValueTable(bytes, count);
    long[] numbers = table.numbers;
    switch (type) {
      case BOOLEAN ->
          Arrays.setAll(numbers, i -> bytes[from + i / Byte.SIZE] >> (i % Byte.SIZE) & 1L);
      case INT32 -> Arrays.setAll(numbers, i -> (int) Words.at(bytes, from + i * Integer.BYTES));
      case INT64, DOUBLE -> Arrays.setAll(numbers, i -> Words.at(bytes, from + i * Long.BYTES));
      default -> {
        int at = from;
        for (int index = 0; index < count; index++) {
          numbers[index] = (long) at + Integer.BYTES;
          at = table.end(index);
        }
      }
    }
    return table;
  }

  static ValueTable deltas(byte[] bytes, int from, int count) throws IOException {
    ValueTable table = new ValueTable(bytes, count);
    if (count > 0) {
      ValuesReader reader = new DeltaBinaryPackingValuesReader();
      reader.initFromPage(
          count, ByteBufferInputStream.wrap(ByteBuffer.wrap(bytes, from, bytes.length - from)));
      Arrays.setAll(table.numbers, index -> reader.readLong());
    }
    return table;
  }

  int size() {
    return numbers.length;
  }

  long number(int index) {
    return numbers[index];
  }

  byte[] bytes() {
    return bytes;
  }

  int start(int index) {
    return (int) numbers[index];
  }

  int end(int index) {
    return start(index) + (int) Words.at(bytes, start(index) - Integer.BYTES);
  }

  /** An entry of a dictionary is decoded once, however many rows have it. */
  String text(int index) {
    if (texts.length == 0) {
      texts = new String[numbers.length];
    }
    String text = texts[index];
    if (text == null) {
      text = new String(bytes, start(index), end(index) - start(index), UTF_8);
      texts[index] = text;
    }
    return text;
  }
}
