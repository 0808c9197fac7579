package escaque.input;

import escaque.input.format.FileFormat;
import escaque.input.format.JsonLines;
import escaque.input.format.ParquetTable;
import escaque.input.format.RowText;
import escaque.input.format.UnreadFormatException;
import escaque.input.format.Workbook;
import escaque.input.packing.Archive;
import escaque.input.packing.DamagedFileException;
import escaque.input.packing.Packing;
import escaque.input.packing.PzstdFrames;
import escaque.pgn.ReadOptions;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.commons.io.IOUtils;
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

  /** What must be closed even if no decoder came to wrap it. */
  private @Nullable InputStream innermost;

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
      InputStream open = text();
      int count = isCutOff ? -1 : open.read(into, offset, length);
      if (count < 0 && hasShrunk() && !isCutOff) {
        throw new EOFException();
      }
      if (count < 0 && isInSplit() && !split.isLast() && !isCutOff && !hasRows()) {
        splitLength = bytesRead;
        close();
        long end = split.start() + split.length();
        text = unframed(stored(end, split.input().size() - end, stored -> {}));
        count = text.read(into, offset, length);
      }
      isCutOff |= count < 0 && hasShrunk();
      if (count > 0 && isInSplit()) {
        copy.write(into, offset, count);
      }
      bytesRead += Math.max(0, count);
      return count;
    } catch (IOException e) {
      fail(e);
      return -1;
    }
  }

  @Override
  public boolean hasRows() {
    return text() instanceof RowText;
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
    IOUtils.close(text, innermost);
  }

  private InputStream text() {
    if (text == null) {
      try {
        text = open();
      } catch (IOException e) {
        text = InputStream.nullInputStream();
        fail(e);
      }
    }
    return text;
  }

  private InputStream open() throws IOException {
    Input input = split.input();
    Charset charset = Layers.charsetOf(options);
    long start = split.start();
    if (split.format() == FileFormat.PARQUET) {
      progress.accept(split.length());
      return ParquetTable.open(
          new StoredChannel(storage, input), start, start + split.length(), charset);
    } else if (split.format() == FileFormat.JSON_LINES) {
      progress.accept(split.length());
      long from = Math.max(0, start - 1);
      return JsonLines.open(
          stored(from, input.size() - from, stored -> {}), start, split.length(), charset);
    } else if (input.part() instanceof Input.Sheet sheet) {
      return new Workbook(Layers.load(stored(0, input.size(), progress)))
          .rows(sheet.index(), charset);
    } else if (!split.isFirst() || !split.isLast()) {
      return unframed(stored(start, split.length(), progress));
    }
    return new Layers(options, failure -> note(kindOf(failure)), skipped::add)
        .text(unpackWhole(), input.name());
  }

  /** The input less its outermost packing, unless that is an archive of several files. */
  private InputStream unpackWhole() throws IOException {
    Input input = split.input();
    if (input.part() instanceof Input.SolidMember member) {
      innermost = SolidMembers.content(storage, member, progress);
      return innermost;
    }
    InputStream stored = stored(0, split.length(), progress);
    if (PzstdFrames.startsWithHeader(stored)) {
      return frames(stored);
    }
    Packing packing = Packing.of(stored);
    if (input.isZipMember()) {
      return ZipMembers.verified(packing.unpack(stored), input.checksum());
    }
    return packing == Packing.ZIP ? stored : packing.unpack(stored);
  }

  private InputStream stored(long start, long length, LongConsumer progress) {
    bytes = new StoredBytes(storage, split.input(), start, length, progress);
    innermost = bytes;
    return new BufferedInputStream(bytes);
  }

  private InputStream unframed(InputStream stored) {
    return split.isFramed() ? frames(stored) : stored;
  }

  private InputStream frames(InputStream stored) {
    return new PzstdFrames(stored, () -> note(Damage.Kind.DAMAGED_ARCHIVE));
  }

  private void fail(IOException failure) {
    isCutOff = true;
    if (failure instanceof UnreadFormatException unread) {
      skipped.addAll(
          split.isFirst()
              ? List.of(new SkippedFile(split.input().name(), unread.reason()))
              : List.of());
    } else {
      note(kindOf(failure));
    }
  }

  private Damage.Kind kindOf(IOException failure) {
    if (hasShrunk()) {
      return Damage.Kind.FILE_SHRANK;
    }
    if (failure instanceof Layers.TooDeep) {
      return Damage.Kind.ARCHIVE_TOO_DEEP;
    }
    boolean endsAtCut = split.input().checksum() == ZipMembers.LOST_CHECKSUM;
    if (Archive.isUnsupported(failure) && !endsAtCut) {
      return Damage.Kind.UNSUPPORTED_ARCHIVE;
    }
    if (failure instanceof DamagedFileException && !endsAtCut) {
      return Damage.Kind.DAMAGED_FILE;
    }
    boolean isCut = split.input().isZipMember() ? endsAtCut : bytes != null && bytes.hasRunOut();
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
