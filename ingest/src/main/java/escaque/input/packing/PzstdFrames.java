package escaque.input.packing;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The text of a run of pzstd frames. Each follows a header that gives its size, so a damaged frame
 * costs only itself, whichever split it is in.
 */
public final class PzstdFrames extends BulkStream {
  public static final int HEADER_LENGTH = 12;

  private static final int SKIPPABLE_FRAME = 0x184d2a50;

  /** Stands in for lost text, so that the game which it interrupts is reported as corrupt. */
  private static final byte[] GAP = {1, 0, '\n'};

  private final InputStream in;
  private final Runnable onLostFrame;
  private InputStream packed = InputStream.nullInputStream();
  private InputStream text = InputStream.nullInputStream();
  private boolean isInFrame;

  public PzstdFrames(InputStream in, Runnable onLostFrame) {
    this.in = in;
    this.onLostFrame = onLostFrame;
  }

  /** Looks at the first bytes of a stream that supports marks, and leaves them unread. */
  public static boolean startsWithHeader(InputStream in) throws IOException {
    in.mark(HEADER_LENGTH);
    long size = frameSize(in.readNBytes(HEADER_LENGTH));
    in.reset();
    return size >= 0;
  }

  /** The size of the frame after this header, or -1 if it is no header. */
  public static long frameSize(byte[] header) {
    ByteBuffer words = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN);
    boolean isHeader =
        header.length == HEADER_LENGTH
            && words.getInt() == SKIPPABLE_FRAME
            && words.getInt() == Integer.BYTES;
    return isHeader ? Integer.toUnsignedLong(words.getInt()) : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (true) {
      try {
        int count = text.read(into, offset, length);
        if (count >= 0) {
          return count;
        }
        if (!openNextFrame()) {
          return -1;
        }
      } catch (IOException e) {
        if (e instanceof EOFException || !isInFrame) {
          throw e;
        }
        onLostFrame.run();
        IOUtils.consume(packed);
        text.close();
        text = new ByteArrayInputStream(GAP);
      }
    }
  }

  @Override
  public void close() throws IOException {
    text.close();
    in.close();
  }

  private boolean openNextFrame() throws IOException {
    text.close();
    text = InputStream.nullInputStream();
    byte[] header = in.readNBytes(HEADER_LENGTH);
    long size = frameSize(header);
    isInFrame = size >= 0;
    if (header.length == 0) {
      return false;
    }
    packed =
        BoundedInputStream.builder()
            .setInputStream(in)
            .setMaxCount(isInFrame ? size : -1)
            .setPropagateClose(false)
            .get();
    // What has no header is ordinary zstd joined on, or damage; the decoder will know which.
    text =
        new ZstdStream(
            isInFrame ? packed : new SequenceInputStream(new ByteArrayInputStream(header), packed));
    return true;
  }
}
