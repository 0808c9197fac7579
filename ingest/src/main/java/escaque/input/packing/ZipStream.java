package escaque.input.packing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** A zip archive read from its front. The library alone fails unchecked on some rare methods. */
public final class ZipStream extends ZipArchiveInputStream {
  private @Nullable ZipArchiveEntry entry;

  /** With {@code buffersStored}, a stored member of unknown size is searched for its end. */
  public ZipStream(InputStream in, boolean buffersStored) {
    super(in, "UTF-8", true, buffersStored);
  }

  /**
   * A name that is not marked as UTF-8 is in code page 437. macOS leaves the mark off its UTF-8
   * names, so those that are valid UTF-8 stay so.
   */
  public static String nameOf(ZipArchiveEntry entry) {
    boolean isUtf8 =
        entry.getNameSource() != ZipArchiveEntry.NameSource.NAME
            || new String(entry.getRawName(), UTF_8).indexOf('\ufffd') < 0;
    return isUtf8 ? entry.getName() : new String(entry.getRawName(), Charset.forName("IBM437"));
  }

  /** Whether the member is stored as it is, with no size in its header. */
  public static boolean isBare(ZipArchiveEntry entry) {
    return entry.getMethod() == ZipArchiveEntry.STORED
        && entry.getGeneralPurposeBit().usesDataDescriptor()
        && !entry.getGeneralPurposeBit().usesEncryption();
  }

  /** The content of the member whose stored bytes these are. */
  static InputStream firstMember(InputStream stored) throws IOException {
    ZipArchiveInputStream zip = new ZipStream(stored, false);
    ZipArchiveEntry entry = zip.getNextEntry();
    if (entry == null) {
      throw new ZipException("no member starts here");
    }
    // A bare member ends where the stored bytes do.
    return isBare(entry) ? stored : zip;
  }

  @Override
  public @Nullable ZipArchiveEntry getNextEntry() throws IOException {
    entry = super.getNextEntry();
    return entry;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    boolean isUnsupported =
        entry != null
            && entry.getGeneralPurposeBit().usesDataDescriptor()
            && entry.getMethod() > ZipMethod.ENHANCED_DEFLATED.getCode();
    if (isUnsupported) {
      throw new UnsupportedZipFeatureException(
          UnsupportedZipFeatureException.Feature.METHOD, entry);
    }
    return super.read(into, offset, length);
  }
}
