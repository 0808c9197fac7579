package escaque.input.packing;

import escaque.text.Words;
import java.io.IOException;
import java.io.InputStream;

/** Cuts a stream at each occurrence of an ASCII byte, and shows the segments in a reused buffer. */
public final class Segments {
  private static final int USUAL_CAPACITY = 64 << 10;

  private final InputStream in;
  private final byte separator;
  private final int maxLength;
  private byte[] buffer = new byte[USUAL_CAPACITY];
  private int start;
  private int end;
  private int next;
  private int limit;
  private long bytesPassed;
  private boolean isTooLong;

  /** Of a segment that is longer than {@code maxLength}, only so much is kept. */
  public Segments(InputStream in, byte separator, int maxLength) {
    this.in = in;
    this.separator = separator;
    this.maxLength = maxLength;
  }

  /** Moves to the next segment; the last needs no separator. */
  public boolean next() throws IOException {
    start = next;
    long dropped = 0;
    int at = find(start);
    while (at == limit) {
      int kept = Math.min(limit - start, maxLength);
      dropped += limit - start - kept;
      boolean hasMore = refill(kept);
      at = find(kept);
      if (!hasMore) {
        break;
      }
    }
    next = Math.min(at + 1, limit);
    end = (int) Math.min(at, (long) start + maxLength);
    isTooLong = dropped > 0 || end < at;
    bytesPassed += next - start + dropped;
    return next > start;
  }

  public byte[] buffer() {
    return buffer;
  }

  public int start() {
    return start;
  }

  public int length() {
    return end - start;
  }

  public boolean isTooLong() {
    return isTooLong;
  }

  /** The bytes of the stream up to the start of the next segment. */
  public long bytesPassed() {
    return bytesPassed;
  }

  /** Moves so much of the current segment to the front, and reads more after it. */
  private boolean refill(int kept) throws IOException {
    boolean isNearlyFull = buffer.length - kept < USUAL_CAPACITY / 4;
    byte[] into =
        isNearlyFull ? new byte[Math.min(4 * buffer.length, maxLength + USUAL_CAPACITY)] : buffer;
    if (isNearlyFull || start > 0) {
      System.arraycopy(buffer, start, into, 0, kept);
    }
    buffer = into;
    start = 0;
    int count = in.read(buffer, kept, buffer.length - kept);
    limit = kept + Math.max(0, count);
    return count >= 0;
  }

  private int find(int from) {
    int at = from;
    while (at + Long.BYTES <= limit && Words.equalTo(Words.at(buffer, at), (char) separator) == 0) {
      at += Long.BYTES;
    }
    while (at < limit && buffer[at] != separator) {
      at++;
    }
    return at;
  }
}
