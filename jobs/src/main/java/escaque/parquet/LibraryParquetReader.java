package escaque.parquet;

import escaque.input.format.ParquetReader;
import escaque.input.format.SkipReason;
import escaque.input.format.UnreadFormatException;
import escaque.input.packing.DamagedFileException;
import escaque.store.rows.Rows;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.BadConfigurationException;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads a file of any codec and encoding, one row group at a time. */
public final class LibraryParquetReader implements ParquetReader {
  /** For the service loader. */
  public LibraryParquetReader() {}

  @Override
  public Rows open(SeekableByteChannel file, long start, long end) throws IOException {
    ParquetReadOptions options =
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withRange(start, end)
            .usePageChecksumVerification(true)
            .build();
    try {
      return new RowGroups(ParquetFileReader.open(new ChannelFile(file), options));
    } catch (IOException | RuntimeException e) {
      throw DamagedFileException.of(e);
    }
  }

  private static final class RowGroups implements Rows {
    private final ParquetFileReader file;
    private final MessageType schema;
    private final MessageColumnIO columns;
    private @Nullable RecordReader<List<String>> records;
    private long left;

    RowGroups(ParquetFileReader file) {
      this.file = file;
      this.schema = file.getFileMetaData().getSchema();
      this.columns = new ColumnIOFactory(file.getFileMetaData().getCreatedBy()).getColumnIO(schema);
    }

    @Override
    public List<String> columnNames() {
      return schema.getFields().stream().map(Type::getName).toList();
    }

    @Override
    public @Nullable List<String> next() throws IOException {
      try {
        while (records == null || left == 0) {
          records = null;
          PageReadStore group = file.readNextRowGroup();
          if (group == null) {
            return null;
          }
          records = columns.getRecordReader(group, new TextRecords(schema));
          left = group.getRowCount();
        }
        left--;
        return records.read();
      } catch (BadConfigurationException e) {
        throw new UnreadFormatException(SkipReason.RARE_PARQUET_CODEC);
      } catch (IOException | RuntimeException e) {
        throw DamagedFileException.of(e);
      }
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }

  private record ChannelFile(SeekableByteChannel channel) implements InputFile {
    @Override
    public long getLength() throws IOException {
      return channel.size();
    }

    @Override
    public SeekableInputStream newStream() {
      return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
        @Override
        public long getPos() throws IOException {
          return channel.position();
        }

        @Override
        public void seek(long position) throws IOException {
          channel.position(position);
        }
      };
    }
  }
}
