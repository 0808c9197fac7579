package escaque.store.table;

import escaque.input.IoErrors;
import escaque.store.fs.Folder;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Closeable;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The one process that may change a database, for as long as it is open. */
public final class DatabaseWriter implements Closeable {
  private static final String MANIFEST_DRAFT = Layout.STAGING + "/manifest";

  private final Folder folder;
  private final Folder.Lock lock;
  private Database state;

  /** Whether the staging folder may hold files that a commit has yet to move into place. */
  private boolean isPublishing;

  private DatabaseWriter(Folder.Lock lock, Database state) {
    this.folder = state.folder();
    this.lock = lock;
    this.state = state;
  }

  /**
   * Takes the lock and finishes or clears what a dead writer left. A missing or empty folder
   * becomes a database.
   *
   * @throws UserError if the folder holds something else, or another writer is at work
   */
  public static DatabaseWriter open(String path) throws IOException {
    DatabaseWriter writer = tryOpen(path);
    if (writer == null) {
      throw new UserError(
          Phrase.of(
              "another command is changing {0}; run this one again when it has finished",
              "otra orden está modificando {0}; repita esta cuando termine", path));
    }
    return writer;
  }

  /** Like {@link #open}, but null if another writer is at work. */
  public static @Nullable DatabaseWriter tryOpen(String path) throws IOException {
    Folder folder = Folder.at(path);
    if (Layout.isDatabase(folder, path)) {
      // One that is not ours to change is refused before a lock is put in it.
      Database.read(folder, path);
    }
    folder.makeFolder("");
    Folder.Lock lock = folder.tryLock();
    if (lock == null) {
      return null;
    }
    try {
      folder.makeFolder(Layout.STAGING);
      if (!Layout.isDatabase(folder, path)) {
        Manifest.EMPTY.write(folder, MANIFEST_DRAFT);
        Publication.makeFolders(folder);
      }
      DatabaseWriter writer = new DatabaseWriter(lock, Database.read(folder, path));
      writer.publish(writer.state.manifest());
      return writer;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** The sentence for a failure of a writer or of its tasks. */
  public static RuntimeException failure(String path, Exception e) {
    // Reading fails with a UserError, so any other failure of I/O is the database's.
    IOException cause = ExceptionUtils.throwableOfType(e, IOException.class);
    if (cause != null && ExceptionUtils.indexOfType(e, UserError.class) < 0) {
      return new UserError(
          Phrase.of(
              "cannot write the database {0}: {1}",
              "no se puede escribir la base de datos {0}: {1}", path, IoErrors.cause(cause)),
          e);
    }
    return e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
  }

  /** The database after the commits so far. */
  public Database state() {
    return state;
  }

  /** Starts a change. One that is never committed is thrown away when the writer closes. */
  public Change begin() throws IOException {
    String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
    StagingArea staging = new StagingArea(folder, id, state.version() + 1);
    staging.makeFolders();
    return new Change(state, staging);
  }

  /** Makes the change for Escaque's readers in one step, and then for everyone else's. */
  public void commit(Change change) throws IOException {
    Manifest next = change.manifest();
    Set<String> dropped = state.manifest().paths();
    dropped.removeAll(next.paths());
    next = next.with(new Manifest.Pending(change.staging().root(), List.copyOf(dropped)));
    requireLock();
    isPublishing = true;
    next.write(folder, MANIFEST_DRAFT);
    publish(next);
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (!isPublishing && lock.isHeld()) {
        folder.delete(Layout.STAGING);
      }
    }
  }

  /** Brings the folders into line with a stored manifest, and empties the staging folder. */
  private void publish(Manifest stored) throws IOException {
    Manifest.Pending pending = stored.pending();
    if (pending != null) {
      Publication.finish(folder, stored, pending);
      requireLock();
      stored.with(null).write(folder, MANIFEST_DRAFT);
    }
    state = state.with(stored.with(null), null);
    isPublishing = false;
    folder.delete(Layout.STAGING);
    folder.makeFolder(Layout.STAGING);
  }

  private void requireLock() throws IOException {
    if (!lock.isHeld()) {
      throw new UserError(
          Phrase.of(
              "another command took over {0} while this one was stalled",
              "otra orden ha tomado {0} mientras esta estaba parada", state.path()));
    }
  }
}
