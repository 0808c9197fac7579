package escaque.store;

import java.util.function.LongConsumer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForLong;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;

/** Values that the library packs into bits: flags, and numbers that rise by small steps. */
record PackedEncoder(ValuesWriter writer, LongConsumer adder) implements Encoder {
  private static final int FIRST_SIZE = 256;
  private static final int LARGEST_SIZE = 1 << 20;

  static Encoder flags() {
    ValuesWriter writer = new BooleanPlainValuesWriter();
    return new PackedEncoder(writer, bits -> writer.writeBoolean(bits != 0));
  }

  static Encoder risingInts() {
    ValuesWriter writer =
        new DeltaBinaryPackingValuesWriterForInteger(
            FIRST_SIZE, LARGEST_SIZE, HeapByteBufferAllocator.getInstance());
    return new PackedEncoder(writer, bits -> writer.writeInteger((int) bits));
  }

  static Encoder risingLongs() {
    ValuesWriter writer =
        new DeltaBinaryPackingValuesWriterForLong(
            FIRST_SIZE, LARGEST_SIZE, HeapByteBufferAllocator.getInstance());
    return new PackedEncoder(writer, writer::writeLong);
  }

  @Override
  public void add(long bits) {
    adder.accept(bits);
  }

  @Override
  public int pageSize() {
    return (int) writer.getBufferedSize();
  }

  @Override
  public Encoding encoding() {
    return writer.getEncoding();
  }

  @Override
  public BytesInput page() {
    return writer.getBytes();
  }

  @Override
  public void startPage() {
    writer.reset();
  }
}
