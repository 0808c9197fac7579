package escaque.input;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The files of this machine, and {@code -} for standard input. */
public final class LocalStorage implements Storage {
  public static final String STANDARD_INPUT = "-";

  private static final long serialVersionUID = 1L;

  @Override
  public boolean isFolder(String path) {
    return !path.equals(STANDARD_INPUT) && Files.isDirectory(Path.of(path));
  }

  @Override
  public List<StoredFile> list(String path) throws IOException {
    if (path.equals(STANDARD_INPUT)) {
      return List.of(new StoredFile(path, path, Input.STREAM));
    }
    Path root = Path.of(path);
    if (!Files.exists(root)) {
      throw new NoSuchFileException(path);
    }
    if (!Files.isDirectory(root)) {
      return List.of(describe(root, Files.isRegularFile(root) ? Files.size(root) : Input.STREAM));
    }
    List<StoredFile> files = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            // What is still a link leads nowhere, as opening it will say.
            if (attributes.isRegularFile() || attributes.isSymbolicLink()) {
              files.add(describe(file, attributes.size()));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (file.equals(root)) {
              throw e;
            }
            if (!(e instanceof FileSystemLoopException)) {
              files.add(describe(file, StoredFile.CLOSED_FOLDER));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }

  @Override
  public InputStream open(String path, long offset) throws IOException {
    if (path.equals(STANDARD_INPUT)) {
      return System.in;
    }
    Path file = file(path);
    if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
      return new FileInputStream(file.toFile());
    }
    return Channels.newInputStream(FileChannel.open(file).position(offset));
  }

  /** The file behind a path that {@link #list} gave. */
  public static Path file(String path) {
    return path.equals(STANDARD_INPUT) ? Path.of("/dev/stdin") : Path.of(URI.create(path));
  }

  private static StoredFile describe(Path file, long size) {
    // Unlike a string, a URI keeps the bytes of a name that is not UTF-8.
    return new StoredFile(file.toString(), file.toUri().toString(), size);
  }
}
