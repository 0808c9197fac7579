package escaque.store.fs;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import escaque.rules.Draft;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.parquet.io.InputFile;
import org.jspecify.annotations.Nullable;

/** A folder on this machine, or on a disk that a cluster shares. */
final class LocalFolder implements Folder {
  private static final long serialVersionUID = 1L;

  /** Closing any channel on a file drops the process's lock on it, so open each only once. */
  private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

  private final String root;

  LocalFolder(String path) {
    root = Path.of(path).toAbsolutePath().toString();
  }

  @Override
  public URI uri(String name) {
    return path(name).toUri();
  }

  @Override
  public List<String> list(String name) throws IOException {
    try (Stream<Path> entries = Files.list(path(name))) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    } catch (NoSuchFileException e) {
      return List.of();
    }
  }

  @Override
  public Map<String, Long> sizes(String name) throws IOException {
    Map<String, Long> sizes = new TreeMap<>();
    for (String entry : list(name)) {
      String inner = name + '/' + entry;
      try {
        var attributes = Files.readAttributes(path(inner), BasicFileAttributes.class);
        sizes.putAll(attributes.isDirectory() ? sizes(inner) : Map.of(inner, attributes.size()));
      } catch (NoSuchFileException e) {
        // A writer has just taken it away.
      }
    }
    return sizes;
  }

  @Override
  public boolean movesAtOnce() {
    return true;
  }

  @Override
  public void move(String from, String to) throws IOException {
    Files.move(path(from), path(to), StandardCopyOption.ATOMIC_MOVE);
    syncFolder(path(to).resolveSibling(""));
  }

  @Override
  public void makeFolder(String name) throws IOException {
    if (!Files.isDirectory(path(name))) {
      Files.createDirectories(path(name));
    }
  }

  @Override
  public void delete(String name) throws IOException {
    if (Files.isDirectory(path(name), LinkOption.NOFOLLOW_LINKS)) {
      PathUtils.deleteDirectory(path(name));
    } else {
      Files.deleteIfExists(path(name));
    }
  }

  @Override
  public InputFile open(String name) {
    return new LocalInput(path(name));
  }

  @Override
  public OutputStream create(String name) throws IOException {
    return Files.newOutputStream(path(name));
  }

  @Override
  public Draft draft(String name, String temporaryName) throws IOException {
    FileChannel file = FileChannel.open(path(temporaryName), CREATE, TRUNCATE_EXISTING, WRITE);
    return new Draft() {
      @Override
      public OutputStream out() {
        return Channels.newOutputStream(file);
      }

      @Override
      public void publish() throws IOException {
        file.force(true);
        file.close();
        move(temporaryName, name);
      }

      @Override
      public void close() throws IOException {
        file.close();
        delete(temporaryName);
      }
    };
  }

  @Override
  public @Nullable Lock tryLock() throws IOException {
    Path path = path("").toRealPath().resolve(LOCK);
    if (Files.isDirectory(path)) {
      // Format 1 kept its lease under this name on other file systems.
      delete(LOCK);
    }
    if (!LOCKED_HERE.add(path)) {
      return null;
    }
    FileChannel file = null;
    Lock lock = null;
    try {
      file = FileChannel.open(path, CREATE, WRITE);
      lock = file.tryLock() == null ? null : new SystemLock(path, file);
      return lock;
    } finally {
      if (lock == null) {
        release(path, file);
      }
    }
  }

  private record SystemLock(Path path, FileChannel file) implements Lock {
    @Override
    public boolean isHeld() {
      return file.isOpen();
    }

    @Override
    public void close() throws IOException {
      release(path, file);
    }
  }

  private static void release(Path path, @Nullable FileChannel file) throws IOException {
    if (file != null) {
      file.close();
    }
    LOCKED_HERE.remove(path);
  }

  private static void syncFolder(Path folder) throws IOException {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (AccessDeniedException e) {
      // Windows cannot open a folder, and does not need to.
    }
  }

  private Path path(String name) {
    return Path.of(root, name);
  }
}
