package escaque.input.format;

import escaque.input.packing.BulkStream;
import escaque.text.Utf8Buffer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table as text: for each row the PGN of its game, or nothing, and then {@link
 * #ROW_END}. Counting those bytes numbers the rows, the text can be cut after any of them, and no
 * fault in one row can reach the next.
 */
public final class RowText extends BulkStream {
  public static final byte ROW_END = 0x1e;

  /** Just before a {@link #ROW_END}, says that the same row has another game. */
  public static final byte ROW_GOES_ON = 0x1d;

  /** Starts a row that is no game. The rest of that line names its {@link RowFault}. */
  public static final byte BAD_ROW = 0x15;

  private static final int BATCH_LENGTH = 32 << 10;

  /** A table in one of the formats. */
  interface Source extends Closeable {
    /** Writes the next row, or several; false if there is none. */
    boolean writeNext(RowWriter out) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  private final Source source;
  private final RowWriter rows;
  private final Utf8Buffer batch;
  private int at;
  private boolean hasEnded;

  /** The source's failure, which is thrown once the rows before it have been read. */
  private @Nullable IOException failure;

  RowText(Source source, Charset charset) {
    this.source = source;
    this.rows = new RowWriter(charset);
    this.batch = rows.text();
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (at == batch.length() && !hasEnded) {
      fill();
    }
    if (at == batch.length()) {
      if (failure != null) {
        throw failure;
      }
      return -1;
    }
    int count = Math.min(length, batch.length() - at);
    System.arraycopy(batch.array(), at, into, offset, count);
    at += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private void fill() {
    batch.clear();
    at = 0;
    try {
      while (!hasEnded && batch.length() < BATCH_LENGTH) {
        hasEnded = !source.writeNext(rows);
      }
    } catch (IOException e) {
      failure = e;
      hasEnded = true;
    }
  }
}
