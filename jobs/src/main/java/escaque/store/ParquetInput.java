package escaque.store;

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
final class ParquetInput implements Closeable {
  private final SeekableInputStream stream;
  private final ParquetFileReader reader;

  ParquetInput(InputFile file) throws IOException {
    stream = file.newStream();
    reader = ParquetFileReader.open(file, options().build(), stream);
  }

  /** The key-value pairs of a file's footer. */
  static Map<String, String> labels(InputFile file) throws IOException {
    ParquetReadOptions footerOnly =
        options().withMetadataFilter(ParquetMetadataConverter.SKIP_ROW_GROUPS).build();
    try (ParquetFileReader reader = ParquetFileReader.open(file, footerOnly)) {
      return reader.getFileMetaData().getKeyValueMetaData();
    }
  }

  List<BlockMetaData> rowGroups() {
    return reader.getRowGroups();
  }

  /** The values of a chunk, from its first. */
  ColumnReader read(int rowGroup, ColumnDescriptor leaf) throws IOException {
    reader.setRequestedSchema(List.of(leaf));
    return new ColumnReaderImpl(
        leaf, reader.readRowGroup(rowGroup).getPageReader(leaf), new PrimitiveConverter() {}, null);
  }

  /** Copies a chunk's bytes as they are. */
  void copy(int rowGroup, int leafIndex, ColumnDescriptor leaf, ParquetFileWriter to)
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
