package escaque.input.packing;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdDirectBufferDecompressingStreamNoFinalizer;
import com.github.luben.zstd.ZstdIOException;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Decodes zstd through zstd-jni's buffer decoder, which tells where frames end. Its stream class
 * reports a clean end when a file is cut soon after a frame.
 */
final class ZstdStream extends BulkStream {
  private static final int BUFFER_SIZE = 128 << 10;

  /** The most that {@code zstd --long} allows. A window takes memory only as text fills it. */
  private static final int MAX_WINDOW_LOG = 31;

  private final InputStream in;
  private final byte[] transfer = new byte[BUFFER_SIZE];
  private final ByteBuffer packed = ByteBuffer.allocateDirect(BUFFER_SIZE).limit(0);
  private final ByteBuffer text = ByteBuffer.allocateDirect(BUFFER_SIZE).limit(0);
  private final Decoder decoder = new Decoder();

  /** Why there are no more packed bytes; it is thrown once their text has been read. */
  private @Nullable IOException end;

  ZstdStream(InputStream in) throws IOException {
    this.in = in;
    decoder.setLongMax(MAX_WINDOW_LOG);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!hasText()) {
      return -1;
    }
    int count = Math.min(length, text.remaining());
    text.get(into, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    decoder.close();
    in.close();
  }

  private boolean hasText() throws IOException {
    while (!text.hasRemaining()) {
      IOException endBefore = end;
      if (!decoder.hasRemaining()) {
        if (end == null || end instanceof NoMoreBytes) {
          return false;
        }
        throw end;
      }
      decode();
      if (endBefore != null && !text.hasRemaining() && decoder.hasRemaining()) {
        throw endBefore;
      }
    }
    return true;
  }

  private void decode() throws IOException {
    try {
      decoder.read(text.clear());
    } catch (ZstdIOException e) {
      if (e.getErrorCode() == Zstd.errMemoryAllocation()) {
        throw new UserError(
            new Phrase(
                "out of memory for the window of a `zstd --long` file, which may need 2 GiB beside"
                    + " Java's heap; unpack it first",
                "falta memoria para un archivo de `zstd --long`, que puede necesitar 2 GiB además de"
                    + " la de Java; descomprímalo antes"),
            e);
      }
      throw e;
    } finally {
      text.flip();
    }
  }

  private static final class NoMoreBytes extends EOFException {
    private static final long serialVersionUID = 1;
  }

  private final class Decoder extends ZstdDirectBufferDecompressingStreamNoFinalizer {
    Decoder() {
      super(packed);
    }

    @Override
    protected ByteBuffer refill(ByteBuffer empty) {
      int count = 0;
      try {
        count = end == null ? in.read(transfer) : 0;
        end = count < 0 ? new NoMoreBytes() : end;
      } catch (IOException e) {
        end = e;
      }
      return empty.clear().put(transfer, 0, Math.max(0, count)).flip();
    }
  }
}
