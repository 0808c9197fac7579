package escaque.input;

import escaque.input.format.RowText;
import escaque.input.format.UnreadFormatException;
import escaque.input.packing.Archive;
import escaque.input.packing.BulkStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The files of an archive that could not be listed beforehand, as one text. */
final class JoinedMembers extends BulkStream {
  private final Archive archive;
  private final String archiveName;
  private final Layers layers;
  private final int depth;
  private String memberName = "";

  /** Null before a member's first read. */
  private @Nullable InputStream member = InputStream.nullInputStream();

  private boolean hasRows;
  private boolean hasBegun;

  JoinedMembers(Archive archive, String archiveName, Layers layers, int depth) {
    this.archive = archive;
    this.archiveName = archiveName;
    this.layers = layers;
    this.depth = depth;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (true) {
      IOException loss = null;
      try {
        int count = member().read(into, offset, length);
        for (int at = offset; hasRows && at < offset + count; at++) {
          into[at] = into[at] == RowText.ROW_END ? (byte) '\n' : into[at];
        }
        if (count >= 0) {
          return count;
        }
      } catch (UnreadFormatException e) {
        layers.skipped().accept(new SkippedFile(memberName, e.reason()));
      } catch (IOException e) {
        loss = e;
      }
      // If the archive itself is at fault this fails too, and the fault is reported once.
      boolean hasNext = moveToNext();
      if (loss != null) {
        layers.losses().accept(loss);
      }
      if (!hasNext) {
        return -1;
      }
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(member, archive);
  }

  private InputStream member() throws IOException {
    if (member == null) {
      InputStream text = layers.text(CloseShieldInputStream.wrap(archive), memberName, depth);
      InputStream blankLine = new ByteArrayInputStream(new byte[] {'\n', '\n'});
      member = hasBegun ? new SequenceInputStream(blankLine, text) : text;
      hasRows = text instanceof RowText;
      hasBegun = true;
    }
    return member;
  }

  private boolean moveToNext() throws IOException {
    IOUtils.close(member);
    member = InputStream.nullInputStream();
    for (Archive.Member next = archive.next(); next != null; next = archive.next()) {
      memberName = archiveName + '/' + next.name();
      if (FileNames.accept(memberName, layers.skipped())) {
        member = null;
        return true;
      }
    }
    return false;
  }
}
