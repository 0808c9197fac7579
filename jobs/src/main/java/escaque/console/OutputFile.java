package escaque.console;

import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import escaque.input.IoErrors;
import escaque.text.UserError;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/**
 * A file that a command writes, compressed as its name says. It appears whole on {@link #commit} or
 * not at all, so a failed run leaves an older file as it was.
 */
public final class OutputFile implements AutoCloseable {
  private static final int BUFFER_SIZE = 64 << 10;

  /** The usual preset, 6, needs 94 MB, which is much of the heap that `check` runs in. */
  private static final int XZ_PRESET = 3;

  private final Path target;
  private final Path written;
  private final OutputStream stream;

  private OutputFile(Path name) throws IOException {
    if (Files.isDirectory(name)) {
      throw new FileSystemException(name.toString(), null, "it is a folder");
    }
    // A pipe or a device cannot be replaced, and a link should stay one.
    boolean isDevice = Files.exists(name) && !Files.isRegularFile(name);
    target = Files.isRegularFile(name) ? name.toRealPath() : name;
    written =
        isDevice
            ? target
            : target.resolveSibling("." + target.getFileName() + "." + System.nanoTime() + ".part");
    OutputStream file = new BufferedOutputStream(Files.newOutputStream(written), BUFFER_SIZE);
    if (!isDevice) {
      written.toFile().deleteOnExit();
    }
    stream = compressed(name.toString().toLowerCase(Locale.ROOT), file);
  }

  /** Starts the file, or throws a {@link UserError} that says why it cannot be written. */
  public static OutputFile create(Path path) {
    try {
      return new OutputFile(path);
    } catch (IOException e) {
      throw new UserError("cannot write " + path + ": " + IoErrors.reason(e), e);
    }
  }

  public OutputStream stream() {
    return stream;
  }

  public void commit() throws IOException {
    stream.close();
    if (!written.equals(target)) {
      Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Throws away what has not been committed. */
  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      if (!written.equals(target)) {
        Files.deleteIfExists(written);
      }
    }
  }

  private static OutputStream compressed(String name, OutputStream file) throws IOException {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "zst" -> new ZstdOutputStreamNoFinalizer(file);
      case "gz" -> new GZIPOutputStream(file, BUFFER_SIZE);
      case "bz2" -> new BZip2CompressorOutputStream(file);
      case "xz" -> new XZOutputStream(file, new LZMA2Options(XZ_PRESET));
      default -> file;
    };
  }
}
