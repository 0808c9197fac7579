package escaque.input.packing;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.tukaani.xz.XZInputStream;

/**
 * How a file's text is packed. If a file is cut off, each decoder here still returns all the text
 * before the cut.
 */
public enum Packing {
  PLAIN,
  ZSTD,
  GZIP,
  BZIP2,
  XZ,
  ZIP;

  public static final int SIGNATURE_LENGTH = 12;
  private static final int BUFFER_SIZE = 64 << 10;

  /** Looks at the first bytes of a stream that supports marks, and leaves them unread. */
  public static Packing of(InputStream in) throws IOException {
    in.mark(SIGNATURE_LENGTH);
    byte[] head = in.readNBytes(SIGNATURE_LENGTH);
    in.reset();
    return of(head);
  }

  public static Packing of(byte[] head) {
    if (ZstdUtils.matches(head, head.length)) {
      return ZSTD;
    } else if (GzipCompressorInputStream.matches(head, head.length)) {
      return GZIP;
    } else if (BZip2CompressorInputStream.matches(head, head.length)) {
      return BZIP2;
    } else if (XZUtils.matches(head, head.length)) {
      return XZ;
    }
    return ZipArchiveInputStream.matches(head, head.length) ? ZIP : PLAIN;
  }

  /** Whether these bytes, one to a character, stand at an offset. */
  public static boolean hasAt(byte[] head, int offset, String signature) {
    for (int index = 0; index < signature.length(); index++) {
      if (offset + index >= head.length || head[offset + index] != (byte) signature.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  /** The text of a file, or of the zip member that starts here. */
  public InputStream unpack(InputStream in) throws IOException {
    return switch (this) {
      case PLAIN -> in;
      case ZSTD -> new ZstdStream(in);
      case GZIP -> new GZIPInputStream(new AlwaysAvailable(in), BUFFER_SIZE);
      case BZIP2 -> new ByteByByte(new BZip2CompressorInputStream(in, true));
      case XZ -> new XZInputStream(in);
      case ZIP -> ZipStream.firstMember(in);
    };
  }

  /** The JDK reads the next part of a joined gzip file only if bytes are said to be ready. */
  private static final class AlwaysAvailable extends FilterInputStream {
    AlwaysAvailable(InputStream in) {
      super(in);
    }

    @Override
    public int available() {
      return 1;
    }
  }

  /** The bzip2 decoder's bulk read throws away what it has decoded when it meets a cut. */
  private static final class ByteByByte extends FilterInputStream {
    private boolean failed;

    ByteByByte(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = 0;
      try {
        while (!failed && count < length) {
          int value = in.read();
          if (value < 0) {
            return count == 0 ? -1 : count;
          }
          into[offset + count++] = (byte) value;
        }
      } catch (IOException e) {
        failed = true;
      }
      if (failed && count == 0) {
        throw new IOException("bad bzip2 block");
      }
      return count;
    }
  }
}
