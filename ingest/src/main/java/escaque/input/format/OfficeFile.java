package escaque.input.format;

import escaque.input.packing.DamagedFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.function.BiConsumer;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Opens a .docx or .xlsx file, whichever it is. */
public final class OfficeFile {
  private OfficeFile() {}

  /**
   * The text of a document, or the rows of all the sheets of a workbook.
   *
   * @param skipped is told of each sheet that has no games, if there are several
   */
  public static InputStream open(
      byte[] file, Charset charset, BiConsumer<String, SkipReason> skipped) throws IOException {
    ZipFile zip = directory(new SeekableInMemoryByteChannel(file));
    return isWorkbook(zip)
        ? new Workbook(file).allRows(charset, skipped)
        : new WordDocument(zip, charset);
  }

  public static boolean isWorkbook(SeekableByteChannel file) throws IOException {
    return isWorkbook(directory(file));
  }

  private static boolean isWorkbook(ZipFile zip) {
    return zip.getEntry("xl/workbook.xml") != null;
  }

  private static ZipFile directory(SeekableByteChannel file) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(file).get();
    } catch (IOException | RuntimeException e) {
      throw DamagedFileException.of(e);
    }
  }
}
