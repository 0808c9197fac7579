package escaque.input.packing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Objects;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;

/** A zip, tar or 7z archive, read one file after another. As a stream it is the current file. */
public abstract class Archive extends BulkStream {
  /** How many of its first bytes tell a tar archive. */
  public static final int SIGNATURE_LENGTH = 512;

  private static final int TAR_MAGIC_OFFSET = 257;

  /**
   * A file of an archive.
   *
   * @param size unpacked; negative if it is not known yet
   */
  public record Member(String name, long size) {}

  private Archive() {}

  public static boolean isTar(byte[] head) {
    return Packing.hasAt(head, TAR_MAGIC_OFFSET, "ustar\0")
        || Packing.hasAt(head, TAR_MAGIC_OFFSET, "ustar  \0");
  }

  public static boolean isSevenZip(byte[] head) {
    return Packing.hasAt(head, 0, "7z\u00bc\u00af'\u001c");
  }

  /** Whether a failure is that of a sound archive which needs a password or a rare method. */
  public static boolean isUnsupported(IOException failure) {
    return failure instanceof UnsupportedZipFeatureException
        || failure.getCause() instanceof PasswordRequiredException;
  }

  public static Archive zip(InputStream packed) {
    ZipStream zip = new ZipStream(packed, true);
    return new Streamed(zip, packed) {
      @Override
      public @Nullable Member next() throws IOException {
        ZipArchiveEntry entry = zip.getNextEntry();
        while (entry != null && entry.isDirectory()) {
          entry = zip.getNextEntry();
        }
        return entry == null ? finish() : new Member(ZipStream.nameOf(entry), entry.getSize());
      }
    };
  }

  public static Archive tar(InputStream packed) {
    TarArchiveInputStream tar = new StrictTar(packed);
    return new Streamed(tar, packed) {
      @Override
      public @Nullable Member next() throws IOException {
        TarArchiveEntry entry = tar.getNextEntry();
        while (entry != null && (entry.isDirectory() || entry.isLink() || entry.isSymbolicLink())) {
          entry = tar.getNextEntry();
        }
        return entry == null
            ? finish()
            : new Member(entry.getName().replaceFirst("^\\./", ""), entry.getRealSize());
      }
    };
  }

  public static Archive sevenZip(SeekableByteChannel file) throws IOException {
    return new SevenZip(file);
  }

  /** Moves to the next file; null after the last. */
  public abstract @Nullable Member next() throws IOException;

  private abstract static class Streamed extends Archive {
    private final InputStream members;
    private final InputStream packed;

    Streamed(InputStream members, InputStream packed) {
      this.members = members;
      this.packed = packed;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return members.read(into, offset, length);
    }

    @Override
    public void close() throws IOException {
      members.close();
    }

    /** Only at the end of what holds the archive is its checksum verified. */
    @Nullable Member finish() throws IOException {
      packed.transferTo(OutputStream.nullOutputStream());
      return null;
    }
  }

  /** The library takes a cut between two files for the archive's end. */
  private static final class StrictTar extends TarArchiveInputStream {
    StrictTar(InputStream in) {
      super(in, UTF_8.name());
    }

    @Override
    protected byte @Nullable [] readRecord() throws IOException {
      byte[] record = super.readRecord();
      if (record == null && !isAtEOF()) {
        throw new EOFException();
      }
      return record;
    }
  }

  private static final class SevenZip extends Archive {
    private final SevenZFile file;

    SevenZip(SeekableByteChannel channel) throws IOException {
      try {
        file = SevenZFile.builder().setSeekableByteChannel(channel).get();
      } catch (IOException | RuntimeException e) {
        throw DamagedFileException.of(e);
      }
    }

    @Override
    public @Nullable Member next() throws IOException {
      try {
        ArchiveEntry entry = file.getNextEntry();
        while (entry != null && entry.isDirectory()) {
          entry = file.getNextEntry();
        }
        // What was packed from a pipe has no name.
        return entry == null
            ? null
            : new Member(Objects.requireNonNullElse(entry.getName(), "-.pgn"), entry.getSize());
      } catch (IOException | RuntimeException e) {
        throw DamagedFileException.of(e);
      }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      try {
        return file.read(into, offset, length);
      } catch (IOException | RuntimeException e) {
        throw DamagedFileException.of(e);
      }
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
