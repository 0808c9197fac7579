package escaque.store.table;

import escaque.input.Extent;
import escaque.input.IoErrors;
import escaque.store.fs.Folder;
import escaque.text.UserError;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The one process that may change a database, for as long as it is open. */
public final class DatabaseWriter implements Closeable {
  private final String path;
  private final Folder folder;
  private final Folder.Lock lock;

  /** Tasks of a killed import may still be writing on a cluster, so no name is used twice. */
  private final String staging = Format.STAGING + '/' + UUID.randomUUID() + '-';

  private final List<Volume> volumes = new ArrayList<>();
  private int temporaries;

  private DatabaseWriter(String path, Folder folder, Folder.Lock lock) {
    this.path = path;
    this.folder = folder;
    this.lock = lock;
  }

  /**
   * Takes the lock and clears up after any writer that died. A missing or empty folder becomes a
   * database.
   *
   * @throws UserError if the folder holds something else, or another writer is at work
   */
  public static DatabaseWriter open(String path) throws IOException {
    Folder folder = Folder.at(path);
    boolean exists = Format.isDatabase(folder, path);
    folder.makeFolder("");
    Folder.Lock lock = folder.tryLock();
    if (lock == null) {
      throw new UserError(
          "another command is changing " + path + "; run this one again when it has finished");
    }
    DatabaseWriter writer = new DatabaseWriter(path, folder, lock);
    try {
      folder.delete(Format.STAGING);
      folder.makeFolder(Format.STAGING);
      if (!exists) {
        Format.mark(folder);
      }
      folder.makeFolder(Format.GAMES);
      writer.volumes.addAll(Database.readVolumes(folder, path));
      return writer;
    } catch (IOException | RuntimeException e) {
      writer.close();
      throw e;
    }
  }

  /** The sentence for a failure of any operation of a writer. */
  public static UserError failure(String path, IOException e) {
    return new UserError("cannot write the database " + path + ": " + IoErrors.reason(e), e);
  }

  public Folder folder() {
    return folder;
  }

  /** The database after the changes so far. */
  public Database state() {
    return new Database(folder, volumes);
  }

  /** A new name for a file that no reader will see and that closing deletes. */
  public String temporaryName() {
    return staging + ++temporaries;
  }

  /** Starts a new volume. */
  public Change add() throws IOException {
    int last = volumes.stream().mapToInt(DatabaseWriter::number).max().orElse(0);
    return new Change(
        String.format(Locale.ROOT, "%s/%06d.parquet", Format.GAMES, last + 1), null, Set.of());
  }

  /** Starts the next state of a volume, without the sources that have these ids. */
  public Change rewrite(String volume, Set<Integer> dropped) throws IOException {
    Volume old = volumes.stream().filter(one -> one.name().equals(volume)).findAny().orElseThrow();
    return new Change(volume, old, dropped);
  }

  /** Takes out the sources that have these ids. */
  public void remove(Set<Integer> ids) throws IOException {
    for (Volume volume : List.copyOf(volumes)) {
      if (volume.sources().stream().anyMatch(source -> ids.contains(source.id()))) {
        try (Change change = rewrite(volume.name(), ids)) {
          change.commit(List.of());
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (lock.isHeld()) {
        folder.delete(Format.STAGING);
      }
    }
  }

  private static int number(Volume volume) {
    String digits = volume.name().replaceAll("\\D", "");
    return digits.isEmpty() || digits.length() > 9 ? 0 : Integer.parseInt(digits);
  }

  /** A volume in the making. Nothing changes for readers until the commit, and then all of it. */
  public final class Change implements Closeable {
    private final String name;
    private final List<Source> sources = new ArrayList<>();
    private final VolumeWriter writer;

    private Change(String name, @Nullable Volume old, Set<Integer> dropped) throws IOException {
      this.name = name;
      this.writer = new VolumeWriter(folder.draft(name, temporaryName()));
      if (old != null) {
        old.sources().stream().filter(one -> !dropped.contains(one.id())).forEach(sources::add);
      }
      try {
        if (!sources.isEmpty()) {
          writer.appendVolume(folder, name, dropped::contains);
        }
      } catch (IOException | RuntimeException e) {
        writer.close();
        throw e;
      }
    }

    /** Moves in a part, whose games and lines were counted from the end of this extent. */
    public void append(String part, Extent before) throws IOException {
      writer.appendPart(folder, part, before);
      folder.delete(part);
    }

    /** Makes the change, given the sources whose parts were appended. */
    public void commit(List<Source> added) throws IOException {
      sources.addAll(added);
      writer.finish(sources);
      if (!lock.isHeld()) {
        throw new UserError("another command took over " + path + " while this one was stalled");
      }
      volumes.removeIf(volume -> volume.name().equals(name));
      if (sources.isEmpty()) {
        folder.delete(name);
      } else {
        writer.publish();
        volumes.add(new Volume(name, List.copyOf(sources)));
      }
    }

    @Override
    public void close() throws IOException {
      writer.close();
    }
  }
}
