package escaque.pgn.scan;

/** A whole file that is already in memory. */
public final class BytesSource implements TextSource {
  private final byte[] bytes;
  private final int end;
  private int at;

  public BytesSource(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  public BytesSource(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.at = start;
    this.end = end;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = Math.min(length, end - at);
    System.arraycopy(bytes, at, into, offset, count);
    at += count;
    return count == 0 ? -1 : count;
  }

  @Override
  public boolean startsAtCut() {
    return false;
  }

  @Override
  public long splitLength() {
    return Long.MAX_VALUE;
  }

  @Override
  public boolean isCutOff() {
    return false;
  }
}
