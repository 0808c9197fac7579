package escaque.input;

import escaque.pgn.ReadOptions;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Unpacks archives that lie within an archive, as in a zip of downloads. */
record Layers(ReadOptions options) {
  static final int MAX_DEPTH = 8;

  /** An archive lies within as many others as the limit allows. */
  static final class TooDeep extends IOException {
    private static final long serialVersionUID = 1;
  }

  /** Whether a file is packed again or must be recoded, and so cannot be cut. This uses it up. */
  boolean hideText(Packing packing, InputStream stored) {
    try (InputStream unpacked = packing.unpack(stored)) {
      byte[] head = unpacked.readNBytes(Packing.SIGNATURE_LENGTH);
      return Packing.of(head) != Packing.PLAIN || Recoding.isNeeded(head, options);
    } catch (IOException e) {
      // The reader of the first split reports the damage.
      return false;
    }
  }

  /** The text that the reader can scan, given an input less its outermost packing. */
  InputStream text(InputStream unpacked) throws IOException {
    return text(unpacked, 1);
  }

  private InputStream text(InputStream unpacked, int depth) throws IOException {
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
        ? new Members(Packing.openZip(packed), depth + 1)
        : text(packing.unpack(packed), depth + 1);
  }

  /** An inner zip's files as one text, since each could only be reached through all before it. */
  private final class Members extends BulkStream {
    private final ZipArchiveInputStream zip;
    private final int depth;
    private InputStream member = InputStream.nullInputStream();
    private boolean hasBegun;

    Members(ZipArchiveInputStream zip, int depth) {
      this.zip = zip;
      this.depth = depth;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = member.read(into, offset, length);
      while (count < 0 && openNext()) {
        count = member.read(into, offset, length);
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      try (zip) {
        member.close();
      }
    }

    private boolean openNext() throws IOException {
      member.close();
      member = InputStream.nullInputStream();
      for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (Inputs.mayHoldGames(entry)) {
          InputStream text = text(CloseShieldInputStream.wrap(zip), depth);
          member = hasBegun ? new SequenceInputStream(blankLine(), text) : text;
          hasBegun = true;
          return true;
        }
      }
      return false;
    }

    private static InputStream blankLine() {
      return new ByteArrayInputStream(new byte[] {'\n', '\n'});
    }
  }
}
