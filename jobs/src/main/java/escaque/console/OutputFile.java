package escaque.console;

import escaque.input.IoErrors;
import escaque.text.UserError;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/**
 * A file that a command writes, compressed as its name says. It appears whole on {@link #commit} or
 * not at all, so a failed run leaves an older file as it was.
 */
public final class OutputFile implements AutoCloseable {
  private static final int BUFFER_SIZE = 64 << 10;
  private static final Pattern STREAM = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)");

  private final Path target;
  private final Path written;
  private final OutputStream stream;

  private OutputFile(Path name, String packedAs) throws IOException {
    if (Files.isDirectory(name)) {
      throw new FileSystemException(name.toString(), null, "it is a folder");
    }
    // A pipe or a device cannot be replaced, and a link should stay one.
    boolean isDevice =
        Files.exists(name)
            && (!Files.isRegularFile(name) || STREAM.matcher(name.toString()).matches());
    target = Files.exists(name) && !isDevice ? name.toRealPath() : name;
    written = isDevice ? target : target.resolveSibling(".escaque-" + System.nanoTime() + ".part");
    OutputStream file =
        isDevice ? Files.newOutputStream(target, StandardOpenOption.APPEND) : openPart();
    stream = Compression.pack(packedAs, ".pgn", new BufferedOutputStream(file, BUFFER_SIZE));
  }

  /** Starts the file, which is PGN if its name asks for packing, or throws a {@link UserError}. */
  public static OutputFile create(Path path) {
    return create(path, String.valueOf(path.getFileName()));
  }

  /** Like {@link #create(Path)}, for bytes that are already packed as the name says. */
  public static OutputFile createRaw(Path path) {
    return create(path, "");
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

  private static OutputFile create(Path path, String packedAs) {
    try {
      return new OutputFile(path, packedAs);
    } catch (IOException e) {
      throw new UserError("cannot write " + path + ": " + IoErrors.reason(e), e);
    }
  }

  /** A private file stays private when it is replaced. */
  private OutputStream openPart() throws IOException {
    boolean replaces = Files.exists(target);
    if (replaces && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    OutputStream file = Files.newOutputStream(written, StandardOpenOption.CREATE_NEW);
    written.toFile().deleteOnExit();
    if (replaces && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(written, Files.getPosixFilePermissions(target));
    }
    return file;
  }
}
