package escaque.input.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads Parquet. Its library needs Hadoop's classes, so another module provides this as a service,
 * which is loaded only when a Parquet file is met.
 */
public interface ParquetReader {
  /** Rows of text. A null is empty, a date is as PGN writes it, and a list has spaces between. */
  interface Rows extends Closeable {
    List<String> columnNames();

    /** Null after the last row. */
    @Nullable List<String> next() throws IOException;
  }

  /** The rows of the row groups whose middle lies in this range of the file's bytes. */
  Rows open(SeekableByteChannel file, long start, long end) throws IOException;
}
