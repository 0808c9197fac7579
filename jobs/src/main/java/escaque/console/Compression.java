package escaque.console;

import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** How a file that is written is packed, which the ending of its name says. */
public enum Compression {
  ZSTD(".zst"),
  GZIP(".gz"),
  BZIP2(".bz2"),
  XZ(".xz"),
  ZIP(".zip"),
  NONE("");

  private static final int BUFFER_SIZE = 64 << 10;

  /** The usual preset, 6, needs 94 MB, which is much of the heap that `check` runs in. */
  private static final int XZ_PRESET = 3;

  private final String ending;

  Compression(String ending) {
    this.ending = ending;
  }

  public static Compression ofFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(one -> lower.endsWith(one.ending))
        .findFirst()
        .orElse(NONE);
  }

  public String ending() {
    return ending;
  }

  public static String withoutEnding(String name) {
    return name.substring(0, name.length() - ofFile(name).ending.length());
  }

  /**
   * Packs what is written to a file of this name. Closing the stream closes the file.
   *
   * @param extension that of the content, by which readers know the member of a zip
   */
  public static OutputStream pack(String name, String extension, OutputStream file)
      throws IOException {
    return switch (ofFile(name)) {
      case ZSTD -> new ZstdOutputStreamNoFinalizer(file).setChecksum(true);
      case GZIP -> new GZIPOutputStream(file, BUFFER_SIZE);
      case BZIP2 -> new BZip2CompressorOutputStream(file);
      case XZ -> new XZOutputStream(file, new LZMA2Options(XZ_PRESET));
      case ZIP -> {
        ZipOutputStream zip = new ZipOutputStream(file);
        String member = withoutEnding(name);
        boolean hasExtension = member.toLowerCase(Locale.ROOT).endsWith(extension);
        zip.putNextEntry(new ZipEntry(hasExtension ? member : member + extension));
        yield zip;
      }
      case NONE -> file;
    };
  }

  /** Whether blocks that were packed apart read as one text when they are joined. */
  public boolean joinsBlocks() {
    return this != ZIP && this != NONE;
  }
}
