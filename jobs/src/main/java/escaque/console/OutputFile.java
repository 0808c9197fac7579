package escaque.console;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file that a command writes, or its standard output. A file appears whole on {@link #commit} or
 * not at all, so a failed run leaves an older one as it was. Every failure to write is a {@link
 * UserError} that names it.
 */
public final class OutputFile implements Closeable {
  public static final String STANDARD_OUTPUT = "-";

  private static final int BUFFER_SIZE = 64 << 10;
  private static final Pattern DESCRIPTOR = Pattern.compile("/dev/stderr|/(dev|proc/self)/fd/\\d+");
  private static final List<String> NAMES_OF_STANDARD_OUTPUT =
      List.of(STANDARD_OUTPUT, "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

  private final String name;
  private final Closeable publish;
  private final Closeable discard;
  private OutputStream stream;

  /**
   * For a file on any file system, which has passed the {@link OutputGuard}.
   *
   * @param publish closes the stream and makes the file visible
   * @param discard frees whatever is left, whether or not it was published
   */
  public OutputFile(String name, OutputStream file, Closeable publish, Closeable discard) {
    this.name = name;
    this.publish = publish;
    this.discard = discard;
    this.stream = new BufferedOutputStream(new NamedStream(file), BUFFER_SIZE);
  }

  /** Whether a name means standard output. Then nothing else may be printed there. */
  public static boolean isStandardOutput(String name) {
    if (NAMES_OF_STANDARD_OUTPUT.contains(name)) {
      return true;
    }
    Path path = Path.of(name);
    return (Files.isRegularFile(path) || Files.isSymbolicLink(path))
        && !DESCRIPTOR.matcher(name).matches()
        && OutputGuard.isSame(path, Path.of("/dev/stdout"));
  }

  /**
   * Starts a file on this machine, or standard output.
   *
   * @param inputs the files that the command reads
   * @throws UserError if it cannot be written, or the {@link OutputGuard} forbids it
   */
  public static OutputFile open(String name, Console console, Collection<Path> inputs) {
    if (isStandardOutput(name)) {
      OutputGuard.requireNotAnInput(Path.of("/dev/stdout"), inputs);
      OutputStream out = TerminalText.standardOutput(console);
      return new OutputFile("standard output", out, out::flush, () -> {});
    }
    if (name.isEmpty() || name.endsWith("/")) {
      throw new UserError(
          Phrase.of(
              "cannot write {0}: it is a folder",
              "no se puede escribir {0}: es una carpeta", name));
    }
    OutputGuard.requireNotAnInput(Path.of(name), inputs);
    return create(Path.of(name));
  }

  /** Starts a file whose name the command has chosen itself. */
  public static OutputFile create(Path path) {
    OutputGuard.requireOutsideDatabases(path);
    try {
      if (Files.isDirectory(path)) {
        throw new FileSystemException(path.toString(), null, "it is a folder");
      }
      if (isStream(path)) {
        OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND);
        return new OutputFile(path.toString(), out, out, out);
      }
      return replacing(path.toString(), OutputGuard.withoutLinks(path));
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(path, e);
    }
  }

  /**
   * Compresses all that is written from now on, as the ending of the name says.
   *
   * @param extension that of the content, such as {@code .pgn}, for the member of a zip
   */
  public OutputFile compressed(String extension) throws IOException {
    stream = Compression.pack(name.substring(name.lastIndexOf('/') + 1), extension, stream);
    return this;
  }

  /** It is buffered. */
  public OutputStream stream() {
    return stream;
  }

  public void commit() throws IOException {
    stream.close();
    try {
      publish.close();
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** Throws away what has not been committed. */
  @Override
  public void close() throws IOException {
    discard.close();
  }

  /** Whether a name is standard output, a pipe, a device or a file that the shell has opened. */
  public static boolean isStream(String name) {
    return isStandardOutput(name) || isStream(Path.of(name));
  }

  /** A rename could replace a file that its owner has made read-only. */
  public static void requireWritable(Path target) throws IOException {
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
  }

  /** A private file stays private when it is replaced. */
  public static void keepPermissions(Path target, Path replacement) throws IOException {
    if (Files.exists(target)
        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(replacement, Files.getPosixFilePermissions(target));
    }
  }

  private static boolean isStream(Path path) {
    return Files.exists(path)
        && !Files.isDirectory(path)
        && (!Files.isRegularFile(path) || DESCRIPTOR.matcher(path.toString()).matches());
  }

  private static OutputFile replacing(String name, Path target) throws IOException {
    requireWritable(target);
    WorkFolder work = WorkFolder.in(target.resolveSibling(""));
    try {
      Path draft = work.path().resolve("draft");
      OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
      keepPermissions(target, draft);
      Closeable publish =
          () -> {
            out.close();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
          };
      Closeable discard =
          () -> {
            try (work) {
              out.close();
            }
          };
      return new OutputFile(name, out, publish, discard);
    } catch (IOException e) {
      work.close();
      throw e;
    }
  }

  /** Names the file in each failure, and leaves closing it to the commit. */
  private final class NamedStream extends OutputStream {
    private final OutputStream file;

    NamedStream(OutputStream file) {
      this.file = file;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      try {
        file.write(bytes, from, length);
      } catch (IOException e) {
        throw OutputGuard.cannotWrite(name, e);
      }
    }
  }
}
