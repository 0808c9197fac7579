package escaque.store.codec;

import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.LongConsumer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForLong;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how the pages of a column chunk are encoded, and encodes them. Doing a whole page at once
 * keeps one dictionary in the processor's cache instead of sixty.
 */
final class Encoder {
  private static final Set<Column> RISING =
      EnumSet.of(Column.GAME, Column.LINE, Column.TIME_OF_DAY);
  private static final Set<Column> NEVER_REPEATING =
      EnumSet.of(Column.MOVES, Column.MOVETEXT, Column.ORIGINAL, Column.FINGERPRINT);

  /** If nine in ten of a chunk's first so many values are different, it gets no dictionary. */
  private static final int TRIAL = 4096;

  private static final int IDS_IN_GROUP = 8;
  private static final int SLAB_BYTES = 4096;

  /** A page's values, which are good until the plain ones change. */
  record Encoded(Encoding encoding, BytesInput bytes) {}

  private final PageCompressor compressor;
  private final PrimitiveTypeName type;
  private final boolean rises;
  private final boolean neverRepeats;
  private @Nullable Dictionary dictionary;

  Encoder(ColumnDescriptor leaf, PageCompressor compressor) {
    Column column = ParquetSchema.columnOf(leaf);
    this.compressor = compressor;
    type = leaf.getPrimitiveType().getPrimitiveTypeName();
    rises = RISING.contains(column);
    neverRepeats = NEVER_REPEATING.contains(column);
    dictionary = neverRepeats ? null : new Dictionary(valuesIn(new Utf8Buffer()));
  }

  PlainValues valuesIn(Utf8Buffer buffer) {
    boolean isWide = type == PrimitiveTypeName.INT64 || type == PrimitiveTypeName.DOUBLE;
    return new PlainValues(isWide ? Long.BYTES : Integer.BYTES, buffer);
  }

  Encoded encode(PlainValues values) {
    if (type == PrimitiveTypeName.BOOLEAN) {
      ValuesWriter bits = new BooleanPlainValuesWriter();
      return packed(values, bits, flag -> bits.writeBoolean(flag != 0));
    }
    if (values.count() == 0) {
      return plain(values);
    }
    if (rises) {
      return deltas(values);
    }
    return dictionary == null ? plain(values) : ids(values, dictionary);
  }

  boolean neverRepeats() {
    return neverRepeats;
  }

  int dictionaryBytes() {
    return dictionary == null ? 0 : dictionary.bytes();
  }

  /** Not compressed yet. */
  @Nullable DictionaryPage dictionaryPage() {
    return dictionary == null || dictionary.size() == 0 ? null : dictionary.page();
  }

  private static Encoded plain(PlainValues values) {
    return new Encoded(Encoding.PLAIN, values.bytes());
  }

  private Encoded deltas(PlainValues values) {
    HeapByteBufferAllocator heap = HeapByteBufferAllocator.getInstance();
    if (type == PrimitiveTypeName.INT64) {
      ValuesWriter longs = new DeltaBinaryPackingValuesWriterForLong(SLAB_BYTES, SLAB_BYTES, heap);
      return packed(values, longs, longs::writeLong);
    }
    ValuesWriter ints = new DeltaBinaryPackingValuesWriterForInteger(SLAB_BYTES, SLAB_BYTES, heap);
    return packed(values, ints, number -> ints.writeInteger((int) number));
  }

  private static Encoded packed(PlainValues values, ValuesWriter writer, LongConsumer write) {
    for (int at = 0; at < values.length(); at += values.width()) {
      write.accept(values.numberAt(at));
    }
    return new Encoded(writer.getEncoding(), writer.getBytes());
  }

  private Encoded ids(PlainValues values, Dictionary known) {
    int padded = (values.count() + IDS_IN_GROUP - 1) / IDS_IN_GROUP * IDS_IN_GROUP;
    int[] ids = compressor.ids(padded);
    Arrays.fill(ids, values.count(), padded, 0);
    boolean isOnTrial = known.size() == 0;
    int at = 0;
    // Short stretches let the JIT compile the look-up whole, not once for each entry to its loop.
    for (int from = 0; from < values.count(); from += TRIAL) {
      int to = Math.min(values.count(), from + TRIAL);
      at =
          type == PrimitiveTypeName.BINARY
              ? known.lookUpTexts(values, at, ids, from, to)
              : known.lookUpNumbers(values, at, ids, from, to);
      if (isOnTrial && from == 0 && known.size() > TRIAL * 9 / 10) {
        dictionary = null;
        return plain(values);
      }
    }
    return new Encoded(Encoding.RLE_DICTIONARY, bitPackedRun(ids, padded, known.size()));
  }

  /** Ids take whole bytes: that is quicker than packing bits, and zstd then makes it smaller. */
  private static BytesInput bitPackedRun(int[] ids, int count, int entries) {
    int width = entries <= 1 << 8 ? 1 : entries <= 1 << 16 ? 2 : 4;
    byte[] run = new byte[count * width + Long.BYTES];
    for (int index = 0; index < count; index++) {
      Words.put(run, index * width, ids[index]);
    }
    return BytesInput.concat(
        BytesInput.from(new byte[] {(byte) (Byte.SIZE * width)}),
        BytesInput.fromUnsignedVarInt((count / IDS_IN_GROUP) << 1 | 1),
        BytesInput.from(run, 0, count * width));
  }
}
