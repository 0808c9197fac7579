package escaque.input;

import escaque.input.format.RowText;
import escaque.pgn.scan.Boundary;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Splits a text that can only be read from its start, such as a pipe or a gzip file. Threads take
 * turns to unpack a split into memory, and each replays its own while the next unpacks. A split
 * with no boundary to cut at takes all the rest.
 */
public final class StreamSplitter implements Iterator<OpenSplit> {
  private final SplitText whole;
  private final int splitBytes;
  private final Queue<byte[]> idleBuffers = new ConcurrentLinkedQueue<>();

  /** The text after the latest cut, with which the next split starts. */
  private byte[] handedOn = new byte[0];

  private boolean isDrained;
  private boolean hasNext = true;

  public StreamSplitter(SplitText whole, int splitBytes) {
    this.whole = whole;
    this.splitBytes = splitBytes;
  }

  @Override
  public boolean hasNext() {
    return hasNext;
  }

  @Override
  public OpenSplit next() {
    byte[] idle = idleBuffers.poll();
    byte[] text = idle == null ? new byte[splitBytes] : idle;
    int length = handedOn.length;
    boolean startsAtCut = length > 0;
    System.arraycopy(handedOn, 0, text, 0, length);
    while (length < splitBytes && !isDrained) {
      int count = whole.read(text, length, splitBytes - length);
      isDrained = count < 0;
      length += Math.max(0, count);
    }
    boolean hasRows = whole.hasRows();
    int cut = isDrained ? Boundary.NO_CUT : hasRows ? afterLastRow(text) : Boundary.lastCut(text);
    hasNext = cut != Boundary.NO_CUT;
    if (hasNext) {
      handedOn = Arrays.copyOfRange(text, cut, length);
    }
    // A game runs on past a cut to the next boundary, but a row ends at it.
    int end = hasRows && hasNext ? cut : length;
    return new BufferedSplit(text, end, startsAtCut, hasNext ? cut : Long.MAX_VALUE, hasRows);
  }

  private static int afterLastRow(byte[] text) {
    int at = text.length;
    while (at > 0 && text[at - 1] != RowText.ROW_END) {
      at--;
    }
    return at == 0 ? Boundary.NO_CUT : at;
  }

  /** Only the last split touches the whole text again, so splits may be read on any threads. */
  final class BufferedSplit implements OpenSplit {
    private final byte[] text;
    private final int end;
    private final boolean startsAtCut;
    private final long splitLength;
    private final boolean hasRows;
    private int at;

    private BufferedSplit(
        byte[] text, int end, boolean startsAtCut, long splitLength, boolean hasRows) {
      this.hasRows = hasRows;
      this.text = text;
      this.end = end;
      this.startsAtCut = startsAtCut;
      this.splitLength = splitLength;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
      if (at == end) {
        return endsInput() && !isDrained ? whole.read(into, offset, length) : -1;
      }
      int count = Math.min(length, end - at);
      System.arraycopy(text, at, into, offset, count);
      at += count;
      return count;
    }

    @Override
    public boolean startsAtCut() {
      return startsAtCut;
    }

    @Override
    public long splitLength() {
      return splitLength;
    }

    @Override
    public boolean isCutOff() {
      return endsInput() && whole.isCutOff();
    }

    @Override
    public List<Damage> damage() {
      return endsInput() ? whole.damage() : List.of();
    }

    @Override
    public List<SkippedFile> skipped() {
      return endsInput() ? whole.skipped() : List.of();
    }

    @Override
    public boolean hasRows() {
      return hasRows;
    }

    @Override
    public boolean endsInput() {
      return splitLength == Long.MAX_VALUE;
    }

    @Override
    public void close() throws IOException {
      idleBuffers.add(text);
      if (endsInput()) {
        whole.close();
      }
    }
  }
}
