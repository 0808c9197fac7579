package escaque.store.codec;

import escaque.store.fs.Folder;
import escaque.store.table.Volume;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.PrimitiveConverter;

/** A part or a volume, opened to be read a column chunk at a time. */
public final class ParquetInput implements Closeable {
  private final String name;
  private final SeekableInputStream stream;
  private final ParquetFileReader reader;

  public ParquetInput(Folder folder, String name) throws IOException {
    this(folder.open(name), name, options());
  }

  private ParquetInput(InputFile file, String name, ParquetReadOptions.Builder options)
      throws IOException {
    this.name = name;
    stream = file.newStream();
    try {
      reader = ParquetFileReader.open(file, options.build(), stream);
    } catch (IOException | RuntimeException e) {
      // Parquet reports bytes that it cannot decode in many ways, and closes the stream.
      throw Volume.damaged(name, e);
    }
  }

  /** The key-value pairs of a file's footer. */
  public static Map<String, String> labels(Folder folder, String name) throws IOException {
    var footerOnly = options().withMetadataFilter(ParquetMetadataConverter.SKIP_ROW_GROUPS);
    try (ParquetInput input = new ParquetInput(folder.open(name), name, footerOnly)) {
      return input.reader.getFileMetaData().getKeyValueMetaData();
    }
  }

  public List<BlockMetaData> rowGroups() {
    return reader.getRowGroups();
  }

  /** The values of a chunk, from its first. */
  public ColumnReader read(int rowGroup, ColumnDescriptor leaf) {
    reader.setRequestedSchema(List.of(leaf));
    try {
      return new ColumnReaderImpl(
          leaf,
          reader.readRowGroup(rowGroup).getPageReader(leaf),
          new PrimitiveConverter() {},
          null);
    } catch (IOException e) {
      throw Volume.damaged(name, e);
    }
  }

  /** Copies a chunk's bytes as they are. */
  public void copy(int rowGroup, int leafIndex, ColumnDescriptor leaf, ParquetFileWriter to)
      throws IOException {
    to.appendColumnChunk(
        leaf, stream, rowGroups().get(rowGroup).getColumns().get(leafIndex), null, null, null);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private static ParquetReadOptions.Builder options() {
    return ParquetReadOptions.builder(new PlainParquetConfiguration())
        .withUseHadoopVectoredIo(false)
        .usePageChecksumVerification();
  }
}
