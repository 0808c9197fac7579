package escaque.store.codec;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;

/** A stream as Parquet's writer wants it. Ending the file flushes the stream and leaves it open. */
public final class ParquetOutput extends PositionOutputStream implements OutputFile {
  private static final int BUFFER_SIZE = 256 << 10;

  private final OutputStream out;
  private long position;

  private ParquetOutput(OutputStream out) {
    this.out = new BufferedOutputStream(out, BUFFER_SIZE);
  }

  public static ParquetFileWriter start(OutputStream out, MessageType schema) throws IOException {
    ParquetFileWriter file =
        new ParquetFileWriter(
            new ParquetOutput(out),
            schema,
            ParquetFileWriter.Mode.CREATE,
            0,
            0,
            null,
            ParquetProperties.builder().build());
    file.start();
    return file;
  }

  @Override
  public long getPos() {
    return position;
  }

  @Override
  public void write(int value) throws IOException {
    out.write(value);
    position++;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
    position += length;
  }

  @Override
  public void close() throws IOException {
    out.flush();
  }

  @Override
  public PositionOutputStream create(long blockSize) {
    return this;
  }

  @Override
  public PositionOutputStream createOrOverwrite(long blockSize) {
    return this;
  }

  @Override
  public boolean supportsBlockSize() {
    return false;
  }

  @Override
  public long defaultBlockSize() {
    return 0;
  }
}
