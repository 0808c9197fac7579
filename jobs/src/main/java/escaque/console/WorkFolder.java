package escaque.console;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A hidden folder for unfinished files. It goes when it is closed or the process ends. Its maker
 * holds a lock in it, which the system frees even after {@code kill -9}; so a later run can tell an
 * abandoned folder from a live one, and clears it.
 */
public final class WorkFolder implements AutoCloseable {
  private static final String PREFIX = ".escaque-work-";
  private static final String LOCK = "lock";
  private static final int MOST_TRIES = 10;

  /** Closing any channel on a file drops the process's lock on it, so these are never probed. */
  private static final Map<String, WorkFolder> OPEN = new HashMap<>();

  private static boolean hasShutdownHook;

  private final Path path;
  private final FileChannel lock;

  private WorkFolder(Path path) throws IOException {
    this.path = path;
    this.lock = FileChannel.open(path.resolve(LOCK), CREATE, WRITE, NOFOLLOW_LINKS);
  }

  /** Makes one in this folder, and clears those that dead runs of the same user left there. */
  public static synchronized WorkFolder in(Path parent, FileAttribute<?>... attributes)
      throws IOException {
    if (!hasShutdownHook) {
      Runtime.getRuntime().addShutdownHook(new Thread(WorkFolder::closeAll));
      hasShutdownHook = true;
    }
    WorkFolder made = null;
    while (made == null) {
      made = lockNew(Files.createDirectory(parent.resolve(newName()), attributes));
    }
    OPEN.put(made.name(), made);
    clearAbandoned(parent, Files.getOwner(made.path));
    return made;
  }

  public static String newName() {
    return PREFIX + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /** Whether a file of this name is a work folder, which is no part of what is around it. */
  public static boolean isNamed(String name) {
    return name.startsWith(PREFIX) && name.length() == PREFIX.length() + 2 * Long.BYTES;
  }

  public Path path() {
    return path;
  }

  /** Deletes it. Whatever will not go is left to the next run. */
  @Override
  public void close() {
    try (lock) {
      delete(path);
    } catch (IOException e) {
      // The work's own outcome is what the user needs to hear of.
    }
    synchronized (WorkFolder.class) {
      OPEN.remove(name());
    }
  }

  private String name() {
    return String.valueOf(path.getFileName());
  }

  /** Null if another run took the folder for abandoned in the moment before it was locked. */
  private static @Nullable WorkFolder lockNew(Path path) throws IOException {
    WorkFolder folder;
    try {
      folder = new WorkFolder(path);
    } catch (NoSuchFileException e) {
      return null;
    }
    try {
      if (folder.lock.tryLock() == null || !Files.exists(path.resolve(LOCK))) {
        folder.lock.close();
        return null;
      }
    } catch (IOException e) {
      // On a disk that has no locks, no other run can take one and clear the folder.
    }
    return folder;
  }

  private static void clearAbandoned(Path parent, UserPrincipal user) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent)) {
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName());
        if (isNamed(name) && !OPEN.containsKey(name)) {
          clearIfAbandoned(entry, user);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A folder may be writable and yet not listable.
    }
  }

  private static void clearIfAbandoned(Path folder, UserPrincipal user) {
    try {
      if (Files.isDirectory(folder, NOFOLLOW_LINKS)
          && Files.getOwner(folder, NOFOLLOW_LINKS).equals(user)) {
        try (FileChannel probe = new WorkFolder(folder).lock) {
          if (probe.tryLock() != null) {
            delete(folder);
          }
        }
      }
    } catch (IOException e) {
      // Another run is clearing it, or the disk has no locks.
    }
  }

  private static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
        for (Path entry : entries) {
          delete(entry);
        }
      } catch (NoSuchFileException e) {
        // At the end of the process, Spark is deleting its own folders too.
      }
    }
    Files.deleteIfExists(path);
  }

  private static synchronized void closeAll() {
    List.copyOf(OPEN.values()).forEach(WorkFolder::closeForGood);
  }

  /**
   * At the end of the process other threads still run, and Spark's make their folders again. A file
   * in the folder's place stops them, and Java deletes that file last of all.
   */
  private void closeForGood() {
    File blocker = path.toFile();
    blocker.deleteOnExit();
    try {
      int tries = 0;
      do {
        close();
      } while (!blocker.createNewFile() && ++tries < MOST_TRIES);
    } catch (IOException e) {
      // It lay in another work folder, which has gone.
    }
  }
}
