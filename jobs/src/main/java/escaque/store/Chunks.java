package escaque.store;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;

/** The column chunks of one row group, in memory. */
final class Chunks {
  private static final ParquetProperties PROPERTIES =
      ParquetProperties.builder()
          .withStatisticsEnabled(false)
          .withSizeStatisticsEnabled(false)
          .withStatisticsEnabled("source_id", true)
          .withDictionaryEncoding("moves", false)
          .withDictionaryEncoding("fingerprint", false)
          .withDictionaryEncoding("game", false)
          .withDictionaryEncoding("line", false)
          .build();

  private final ColumnChunkPageWriteStore pages;
  private final ColumnWriteStore columns;

  Chunks(MessageType schema) {
    pages =
        new ColumnChunkPageWriteStore(new Compressor(), schema, new HeapByteBufferAllocator(), 64);
    columns = PROPERTIES.newColumnWriteStore(schema, pages);
  }

  ColumnWriter writer(ColumnDescriptor leaf) {
    return columns.getColumnWriter(leaf);
  }

  void endRow() {
    columns.endRecord();
  }

  long size() {
    return columns.getBufferedSize();
  }

  void writeTo(ParquetFileWriter file) throws IOException {
    columns.flush();
    pages.flushToFileWriter(file);
  }

  private static final class Compressor implements BytesInputCompressor {
    @SuppressWarnings("deprecation")
    @Override
    public BytesInput compress(BytesInput bytes) throws IOException {
      return BytesInput.from(Zstd.compress(bytes.toByteArray(), 3));
    }

    @Override
    public CompressionCodecName getCodecName() {
      return CompressionCodecName.ZSTD;
    }

    @Override
    public void release() {}
  }
}
