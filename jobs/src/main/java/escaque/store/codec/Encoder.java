package escaque.store.codec;

import escaque.text.Utf8Buffer;
import java.util.function.LongConsumer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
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

  /**
   * Values are looked up this many at a time. A chunk gets no dictionary if its first batch has
   * over 0.9 times this many different values.
   */
  private static final int BATCH_VALUES = 4096;

  private static final int SLAB_BYTES = 4096;

  /** A page's values, which are good until the plain ones change. */
  record Encoded(Encoding encoding, BytesInput bytes) {}

  private final PageCompressor compressor;
  private final PrimitiveTypeName type;
  private final boolean rises;
  private final boolean neverRepeats;
  private @Nullable Dictionary dictionary;

  Encoder(ColumnDescriptor leaf, ColumnSpec.Pattern pattern, PageCompressor compressor) {
    this.compressor = compressor;
    type = leaf.getPrimitiveType().getPrimitiveTypeName();
    rises = pattern == ColumnSpec.Pattern.RISING;
    neverRepeats = pattern == ColumnSpec.Pattern.UNIQUE;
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
    int[] ids = compressor.ids(values.count());
    boolean isOnTrial = known.size() == 0;
    int at = 0;
    // Many short calls get the look-up compiled whole; one long call would get only its loop
    // compiled.
    for (int from = 0; from < values.count(); from += BATCH_VALUES) {
      int to = Math.min(values.count(), from + BATCH_VALUES);
      at =
          type == PrimitiveTypeName.BINARY
              ? known.lookUpTexts(values, at, ids, from, to)
              : known.lookUpNumbers(values, at, ids, from, to);
      if (isOnTrial && from == 0 && known.size() > BATCH_VALUES * 9 / 10) {
        dictionary = null;
        return plain(values);
      }
    }
    int bitWidth = BytesUtils.getWidthFromMaxInt(known.size() - 1);
    return new Encoded(Encoding.RLE_DICTIONARY, Runs.encode(ids, values.count(), bitWidth));
  }
}
