package escaque.input;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** A zip archive read from its front. The library alone fails unchecked on some rare methods. */
final class ZipStream extends ZipArchiveInputStream {
  private @Nullable ZipArchiveEntry entry;

  /** With {@code buffersStored}, a stored member of unknown size is searched for its end. */
  ZipStream(InputStream in, boolean buffersStored) {
    super(in, "UTF-8", true, buffersStored);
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
