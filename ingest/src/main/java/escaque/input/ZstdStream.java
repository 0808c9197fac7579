package escaque.input;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * Decodes zstd through zstd-jni's streaming call, which tells where frames end. Its own stream
 * class reports a clean end when a file is cut soon after a frame.
 */
final class ZstdStream extends BulkStream {
  private static final int BUFFER_SIZE = 128 << 10;

  private final InputStream in;
  private final ZstdDecompressCtx context = new ZstdDecompressCtx();
  private final byte[] transfer = new byte[BUFFER_SIZE];
  private final ByteBuffer packed = ByteBuffer.allocateDirect(BUFFER_SIZE).limit(0);
  private final ByteBuffer text = ByteBuffer.allocateDirect(BUFFER_SIZE).limit(0);

  /** False at first: text with no frame at all has been cut. */
  private boolean isBetweenFrames;

  ZstdStream(InputStream in) {
    this.in = in;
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
    context.close();
    in.close();
  }

  private boolean hasText() throws IOException {
    while (!text.hasRemaining()) {
      boolean isDry = !packed.hasRemaining() && !refill();
      if (isDry && isBetweenFrames) {
        return false;
      }
      text.clear();
      try {
        isBetweenFrames = context.decompressDirectByteBufferStream(text, packed);
      } catch (ZstdException e) {
        throw new IOException(e.getMessage(), e);
      } finally {
        text.flip();
      }
      if (isDry && !isBetweenFrames && !text.hasRemaining()) {
        throw new EOFException();
      }
    }
    return true;
  }

  private boolean refill() throws IOException {
    int count = in.read(transfer);
    packed.clear().put(transfer, 0, Math.max(0, count)).flip();
    return count > 0;
  }
}
