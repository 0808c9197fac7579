package escaque.input;

import escaque.pgn.ReadOptions;
import escaque.pgn.TextSource;
import escaque.text.UserError;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The unpacked text of a split, and after it that of the rest of the input. */
final class SplitText implements TextSource, Closeable {
  private final Storage storage;
  private final Split split;
  private final ReadOptions options;
  private final LongConsumer progress;
  private final List<Damage> damage = new ArrayList<>();
  private @Nullable InputStream stored;
  private @Nullable InputStream text;
  private OutputStream copy = OutputStream.nullOutputStream();
  private long bytesRead;
  private long shareLength = Long.MAX_VALUE;
  private boolean isCutOff;

  SplitText(Storage storage, Split split, ReadOptions options, LongConsumer progress) {
    this.storage = storage;
    this.split = split;
    this.options = options;
    this.progress = progress;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    try {
      if (text == null) {
        text = open(split.start(), split.length(), progress);
      }
      int count = isCutOff ? -1 : text.read(into, offset, length);
      if (count < 0 && isInShare() && !split.isLast() && !isCutOff) {
        shareLength = bytesRead;
        close();
        long end = split.start() + split.length();
        text = open(end, split.input().size() - end, bytes -> {});
        count = text.read(into, offset, length);
      }
      if (count > 0 && isInShare()) {
        copy.write(into, offset, count);
      }
      bytesRead += Math.max(0, count);
      return count;
    } catch (IOException e) {
      isCutOff = true;
      note(e);
      return -1;
    }
  }

  @Override
  public boolean startsAtCut() {
    return !split.isFirst();
  }

  @Override
  public long shareLength() {
    return shareLength;
  }

  @Override
  public boolean isCutOff() {
    return isCutOff;
  }

  void copyShareTo(OutputStream copy) {
    this.copy = copy;
  }

  /** What the decoder met within the split itself; the next split reports its own. */
  List<Damage> damage() {
    return damage;
  }

  @Override
  public void close() throws IOException {
    InputStream outermost = text == null ? stored : text;
    if (outermost != null) {
      outermost.close();
    }
  }

  private InputStream open(long start, long length, LongConsumer progress) throws IOException {
    stored =
        new BufferedInputStream(new StoredBytes(storage, split.input(), start, length, progress));
    boolean isFramed =
        split.isFramed() || (split.input().isStream() && PzstdFrames.startsWithHeader(stored));
    Packing packing = start == 0 ? Packing.of(stored) : Packing.PLAIN;
    if (packing == Packing.ZIP && split.input().isStream()) {
      throw new UserError("a zip archive cannot be read from a pipe; name its file");
    }
    InputStream unpacked = isFramed ? new PzstdFrames(stored, this::note) : packing.unpack(stored);
    return start == 0 ? Recoding.apply(unpacked, options) : unpacked;
  }

  private void note(IOException e) {
    if (isInShare()) {
      damage.add(Damage.of(e));
    }
  }

  private boolean isInShare() {
    return shareLength == Long.MAX_VALUE;
  }
}
