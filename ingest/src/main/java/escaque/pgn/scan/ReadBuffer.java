package escaque.pgn.scan;

import escaque.pgn.score.Limits;
import escaque.rules.MoveParser;
import java.io.IOException;
import java.util.Arrays;

/** Keeps the cursor's buffer filled from a source. It grows only while one game outgrows it. */
final class ReadBuffer {
  /** Small enough to stay in the second-level cache. */
  private static final int USUAL_CAPACITY = 128 << 10;

  private static final int MAX_CAPACITY = Limits.BYTES + 4 * Cursor.LOOKAHEAD;

  /** Refilling before the text runs out spares most games a second scan. */
  private static final int LOW_WATER = 3 * Cursor.LOOKAHEAD;

  private final Cursor cursor;
  private final byte[] usualBuffer = new byte[USUAL_CAPACITY + MoveParser.PADDING];
  private TextSource source = new BytesSource(new byte[0]);

  /** The offset in the source of the buffer's first byte. */
  private long base;

  private boolean drained;

  ReadBuffer(Cursor cursor) {
    this.cursor = cursor;
  }

  void open(TextSource source) {
    this.source = source;
    base = 0;
    drained = false;
    cursor.text = usualBuffer;
    cursor.at = 0;
    cursor.limit = 0;
    cursor.line = 0;
    cursor.lineStart = 0;
  }

  TextSource source() {
    return source;
  }

  /** The offset of the cursor in the source. */
  long offset() {
    return base + cursor.at;
  }

  /** The index in the buffer of an offset in the source, or 0 if it has been passed. */
  int indexOf(long offset) {
    return (int) Math.max(0, offset - base);
  }

  /** How far the cursor may go with all that scanners look ahead at still in the buffer. */
  int safeLimit() {
    return drained ? cursor.limit : cursor.limit - Cursor.LOOKAHEAD;
  }

  /** Whether the cursor is at the end of the file. */
  boolean isExhausted() {
    return drained && cursor.isAtEnd();
  }

  void topUp() throws IOException {
    if (!drained && cursor.limit - cursor.at < LOW_WATER) {
      refill(USUAL_CAPACITY);
    }
  }

  /** Brings in more text after the cursor; false if the buffer is as large as a game may be. */
  boolean extend() throws IOException {
    int capacity = cursor.text.length - MoveParser.PADDING;
    if (cursor.at > Boundary.LOOKBEHIND) {
      refill(capacity);
    } else if (capacity < MAX_CAPACITY) {
      refill(Math.min(MAX_CAPACITY, 4 * capacity));
    } else {
      return false;
    }
    return true;
  }

  private void refill(int capacity) throws IOException {
    int dropped = Math.max(0, cursor.at - Boundary.LOOKBEHIND);
    int size = capacity + MoveParser.PADDING;
    byte[] old = cursor.text;
    byte[] buffer =
        size == old.length ? old : size == usualBuffer.length ? usualBuffer : new byte[size];
    int limit = cursor.limit - dropped;
    System.arraycopy(old, dropped, buffer, 0, limit);
    while (limit < capacity && !drained) {
      int count = source.read(buffer, limit, capacity - limit);
      drained = count < 0;
      limit += Math.max(0, count);
    }
    Arrays.fill(buffer, limit, limit + MoveParser.PADDING, (byte) 0);
    base += dropped;
    cursor.text = buffer;
    cursor.limit = limit;
    cursor.at -= dropped;
    cursor.lineStart = Math.max(Integer.MIN_VALUE / 2, cursor.lineStart - dropped);
  }
}
