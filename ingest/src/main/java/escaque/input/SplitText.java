package escaque.input;

import escaque.input.packing.Packing;
import escaque.input.packing.PzstdFrames;
import escaque.pgn.ReadOptions;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.jspecify.annotations.Nullable;

/** The unpacked text of a split, and after it that of the rest of the input. */
public final class SplitText implements OpenSplit {
  private final Storage storage;
  private final Split split;
  private final ReadOptions options;
  private final LongConsumer progress;
  private final List<Damage> damage = new ArrayList<>();
  private final List<SkippedFile> skipped = new ArrayList<>();
  private @Nullable StoredBytes bytes;
  private @Nullable InputStream text;
  private OutputStream copy = OutputStream.nullOutputStream();
  private long bytesRead;
  private long splitLength = Long.MAX_VALUE;
  private boolean isCutOff;

  /** Opens nothing until it is read. Progress is told how many more stored bytes have been. */
  public SplitText(Storage storage, Split split, ReadOptions options, LongConsumer progress) {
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
      if (count < 0 && hasShrunk() && !isCutOff) {
        throw new EOFException();
      }
      if (count < 0 && isInSplit() && !split.isLast() && !isCutOff) {
        splitLength = bytesRead;
        close();
        long end = split.start() + split.length();
        text = open(end, split.input().size() - end, stored -> {});
        count = text.read(into, offset, length);
      }
      isCutOff |= count < 0 && hasShrunk();
      if (count > 0 && isInSplit()) {
        copy.write(into, offset, count);
      }
      bytesRead += Math.max(0, count);
      return count;
    } catch (IOException e) {
      isCutOff = true;
      note(kindOf(e));
      return -1;
    }
  }

  @Override
  public boolean startsAtCut() {
    return !split.isFirst();
  }

  @Override
  public long splitLength() {
    return splitLength;
  }

  @Override
  public boolean isCutOff() {
    return isCutOff;
  }

  /** Has the split's own unpacked bytes copied as they are read. */
  public void copyTo(OutputStream copy) {
    this.copy = copy;
  }

  @Override
  public List<Damage> damage() {
    return damage;
  }

  @Override
  public List<SkippedFile> skipped() {
    return skipped;
  }

  @Override
  public boolean endsInput() {
    return split.isLast();
  }

  @Override
  public void close() throws IOException {
    InputStream outermost = text == null ? bytes : text;
    if (outermost != null) {
      outermost.close();
    }
  }

  private InputStream open(long start, long length, LongConsumer progress) throws IOException {
    bytes = new StoredBytes(storage, split.input(), start, length, progress);
    InputStream stored = new BufferedInputStream(bytes);
    boolean isFramed =
        split.isFramed() || (split.input().isStream() && PzstdFrames.startsWithHeader(stored));
    Packing packing = start == 0 ? Packing.of(stored) : Packing.PLAIN;
    if (packing == Packing.ZIP && split.input().isStream()) {
      // A pipe has no directory to list its members, so it is read as an inner zip is.
      packing = Packing.PLAIN;
    }
    InputStream unpacked =
        isFramed
            ? new PzstdFrames(stored, () -> note(Damage.Kind.DAMAGED_ARCHIVE))
            : packing.unpack(stored);
    if (split.input().isMember()) {
      unpacked = ZipMembers.verified(unpacked, split.input().checksum());
    }
    return start == 0
        ? new Layers(options, failure -> note(kindOf(failure)), skipped::add)
            .text(unpacked, split.input().name())
        : unpacked;
  }

  private Damage.Kind kindOf(IOException failure) {
    if (hasShrunk()) {
      return Damage.Kind.FILE_SHRANK;
    }
    if (failure instanceof Layers.TooDeep) {
      return Damage.Kind.ARCHIVE_TOO_DEEP;
    }
    boolean endsAtCut = split.input().checksum() == ZipMembers.LOST_CHECKSUM;
    if (failure instanceof UnsupportedZipFeatureException && !endsAtCut) {
      return Damage.Kind.UNSUPPORTED_ARCHIVE;
    }
    boolean isCut = split.input().isMember() ? endsAtCut : bytes != null && bytes.hasRunOut();
    return isCut ? Damage.Kind.CUT_OFF_ARCHIVE : Damage.Kind.DAMAGED_ARCHIVE;
  }

  private boolean hasShrunk() {
    return bytes != null && bytes.hasShrunk();
  }

  private void note(Damage.Kind kind) {
    if (isInSplit()) {
      damage.add(new Damage(kind, 0));
    }
  }

  private boolean isInSplit() {
    return splitLength == Long.MAX_VALUE;
  }
}
