package escaque.pgn.scan;

/** A whole file that is already in memory. */
public final class BytesSource implements TextSource {
  private final byte[] bytes;
  private int at;

  public BytesSource(byte[] bytes) {
    this.bytes = bytes;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = Math.min(length, bytes.length - at);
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
