package escaque.input.packing;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream whose start can be looked at first. A cut within that start loses none of its text. */
public final class PeekedStream extends BulkStream {
  private final InputStream in;
  private byte[] head = {};
  private int at;
  private boolean hasEnded;
  private @Nullable IOException failure;

  public PeekedStream(InputStream in) {
    this.in = in;
  }

  /** At least the first {@code length} bytes, or all that there are. Call it before any read. */
  public byte[] head(int length) {
    int count = head.length;
    if (count < length && !hasEnded) {
      head = Arrays.copyOf(head, length);
      try {
        while (count < length && !hasEnded) {
          int more = in.read(head, count, length - count);
          hasEnded = more < 0;
          count += Math.max(0, more);
        }
      } catch (IOException e) {
        failure = e;
        hasEnded = true;
      }
      head = count == length ? head : Arrays.copyOf(head, count);
    }
    return head;
  }

  /** Throws what stopped {@link #head} short, if anything did. */
  public void requireSoundHead() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (at < head.length) {
      int count = Math.min(length, head.length - at);
      System.arraycopy(head, at, into, offset, count);
      at += count;
      return count;
    }
    requireSoundHead();
    return hasEnded ? -1 : in.read(into, offset, length);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
