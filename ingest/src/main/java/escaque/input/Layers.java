package escaque.input;

import escaque.input.packing.BulkStream;
import escaque.input.packing.Packing;
import escaque.input.packing.ZipStream;
import escaque.pgn.ReadOptions;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks archives that lie within an archive, as in a zip of downloads.
 *
 * @param losses is told of each failure that cost only one member of an inner archive
 * @param skipped is told of each member that is not read
 */
record Layers(ReadOptions options, Consumer<IOException> losses, Consumer<SkippedFile> skipped) {
  static final int MAX_DEPTH = 8;

  /** An archive lies within as many others as the limit allows. */
  static final class TooDeep extends IOException {
    private static final long serialVersionUID = 1;
  }

  /** Whether a file is packed again or must be recoded, and so cannot be cut. This uses it up. */
  static boolean hideText(Packing packing, InputStream stored, ReadOptions options) {
    try (InputStream unpacked = packing.unpack(stored)) {
      byte[] head = unpacked.readNBytes(Packing.SIGNATURE_LENGTH);
      return Packing.of(head) != Packing.PLAIN || Recoding.isNeeded(head, options);
    } catch (IOException e) {
      // The reader of the first split reports the damage.
      return false;
    }
  }

  /** The text that the reader can scan, given an input less its outermost packing. */
  InputStream text(InputStream unpacked, String name) throws IOException {
    return text(unpacked, name, 1);
  }

  private InputStream text(InputStream unpacked, String name, int depth) throws IOException {
    // A buffer would lose the text that it holds when it meets a cut.
    PushbackInputStream in = new PushbackInputStream(unpacked, Packing.SIGNATURE_LENGTH);
    byte[] head = in.readNBytes(Packing.SIGNATURE_LENGTH);
    in.unread(head);
    Packing packing = Packing.of(head);
    if (packing == Packing.PLAIN) {
      return Recoding.apply(in, head, options);
    }
    if (depth == MAX_DEPTH) {
      throw new TooDeep();
    }
    InputStream packed = new BufferedInputStream(in);
    return packing == Packing.ZIP
        ? new Members(packed, name, depth + 1)
        : text(packing.unpack(packed), name, depth + 1);
  }

  /** An inner zip's files as one text, since each could only be reached through all before it. */
  private final class Members extends BulkStream {
    private final InputStream packed;
    private final ZipArchiveInputStream zip;
    private final int depth;
    private final String archiveName;
    private String memberName = "";

    /** Null before a member's first read. */
    private @Nullable InputStream member = InputStream.nullInputStream();

    private boolean hasBegun;

    Members(InputStream packed, String archiveName, int depth) {
      this.packed = packed;
      this.zip = new ZipStream(packed, true);
      this.depth = depth;
      this.archiveName = archiveName;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      while (true) {
        IOException loss = null;
        try {
          int count = member().read(into, offset, length);
          if (count >= 0) {
            return count;
          }
        } catch (IOException e) {
          loss = e;
        }
        // If the zip itself is at fault this fails too, and the fault is reported once.
        boolean hasNext = moveToNext();
        if (loss != null) {
          losses.accept(loss);
        }
        if (!hasNext) {
          return -1;
        }
      }
    }

    @Override
    public void close() throws IOException {
      IOUtils.close(member, zip);
    }

    private InputStream member() throws IOException {
      if (member == null) {
        InputStream text = text(CloseShieldInputStream.wrap(zip), memberName, depth);
        member = hasBegun ? new SequenceInputStream(blankLine(), text) : text;
        hasBegun = true;
      }
      return member;
    }

    private boolean moveToNext() throws IOException {
      IOUtils.close(member);
      member = InputStream.nullInputStream();
      for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        memberName = archiveName + '/' + ZipStream.nameOf(entry);
        if (!entry.isDirectory() && FileNames.accept(memberName, skipped)) {
          member = null;
          return true;
        }
      }
      // Only at the end of the outer member is its checksum verified.
      packed.transferTo(OutputStream.nullOutputStream());
      return false;
    }

    private static InputStream blankLine() {
      return new ByteArrayInputStream(new byte[] {'\n', '\n'});
    }
  }
}
