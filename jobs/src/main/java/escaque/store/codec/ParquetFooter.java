package escaque.store.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/** Where a file's row groups and column chunks lie. A chunk is found by its column's name. */
public final class ParquetFooter {
  private static final byte[] MAGIC = "PAR1".getBytes(US_ASCII);
  private static final int TAIL_BYTES = Integer.BYTES + MAGIC.length;
  private static final int LIBRARY_LIMIT = 100 << 20;

  /** The file could be read, but is cut or is no Parquet. */
  public static final class Malformed extends IOException {
    private static final long serialVersionUID = 1L;

    Malformed(@Nullable IOException cause) {
      super("it does not end as a Parquet file does", cause);
    }
  }

  private final FileMetaData footer;
  private @Nullable List<BlockMetaData> blocks;

  private ParquetFooter(FileMetaData footer) {
    this.footer = footer;
  }

  /** Reads the footer of a file of this length. */
  public static ParquetFooter read(SeekableInputStream file, long length) throws IOException {
    byte[] tail = new byte[TAIL_BYTES];
    if (length < TAIL_BYTES) {
      throw new Malformed(null);
    }
    file.seek(length - TAIL_BYTES);
    file.readFully(tail);
    int size = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (!Arrays.equals(tail, Integer.BYTES, TAIL_BYTES, MAGIC, 0, MAGIC.length)
        || size < 0
        || size > length - TAIL_BYTES) {
      throw new Malformed(null);
    }
    byte[] bytes = new byte[size];
    file.seek(length - TAIL_BYTES - size);
    file.readFully(bytes);
    try {
      InputStream in = new ByteArrayInputStream(bytes);
      // Format 1 listed its sources here, past the library's limit. Spark 4.1's cannot raise that.
      return new ParquetFooter(
          size < LIBRARY_LIMIT ? Util.readFileMetaData(in) : Util.readFileMetaData(in, 2 * size));
    } catch (IOException e) {
      throw new Malformed(e);
    }
  }

  public int rowGroups() {
    return footer.getRow_groupsSize();
  }

  public int rows(int rowGroup) {
    return Math.toIntExact(group(rowGroup).getNum_rows());
  }

  /** The stored bytes of a row group. */
  public long bytes(int rowGroup) {
    return group(rowGroup).getColumns().stream()
        .mapToLong(chunk -> chunk.getMeta_data().getTotal_compressed_size())
        .sum();
  }

  /** The value of one of the footer's key-value pairs. */
  public @Nullable String label(String key) {
    List<KeyValue> labels = Objects.requireNonNullElse(footer.getKey_value_metadata(), List.of());
    return labels.stream()
        .filter(label -> label.getKey().equals(key))
        .map(KeyValue::getValue)
        .findFirst()
        .orElse(null);
  }

  /** Null if the file has no such leaf. */
  @Nullable ColumnMetaData chunk(int rowGroup, ColumnDescriptor leaf) {
    List<String> path = List.of(leaf.getPath());
    for (ColumnChunk chunk : group(rowGroup).getColumns()) {
      if (chunk.getMeta_data().getPath_in_schema().equals(path)) {
        return chunk.getMeta_data();
      }
    }
    return null;
  }

  /** The same in the form in which the library's writer copies it. */
  synchronized ColumnChunkMetaData chunkToCopy(int rowGroup, ColumnDescriptor leaf)
      throws IOException {
    if (blocks == null) {
      blocks = new ParquetMetadataConverter().fromParquetMetadata(footer).getBlocks();
    }
    return blocks.get(rowGroup).getColumns().stream()
        .filter(chunk -> Arrays.equals(chunk.getPath().toArray(), leaf.getPath()))
        .findFirst()
        .orElseThrow();
  }

  private RowGroup group(int index) {
    return footer.getRow_groups().get(index);
  }
}
