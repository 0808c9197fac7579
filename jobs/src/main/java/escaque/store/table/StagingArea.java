package escaque.store.table;

import escaque.store.fs.Folder;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.FileSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.output.CountingOutputStream;

/**
 * Where the tasks of one change write. No reader looks there until the change is committed.
 *
 * @param id is new for each change, since tasks of a killed writer may still be at work
 * @param version that which the change will have
 */
public record StagingArea(Folder folder, String id, long version) implements Serializable {
  private static final String SCRATCH = "scratch";

  /** Writes a file's content, and says what the caller needs to know of it. */
  public interface Content<T> {
    T writeTo(OutputStream out) throws IOException;
  }

  /** Writes a file's content. */
  public interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  /** A file, and what its content's writer said. */
  public record Written<T>(DatabaseFile file, T result) {}

  /**
   * Writes a file that will belong to the database. Every attempt at a task must write the same
   * bytes under the same name, as any of them may be the one that stays.
   *
   * @param kind one of {@link Layout}'s folders
   */
  public <T> Written<T> writeWithResult(String kind, String name, Content<T> content)
      throws IOException {
    String path = Layout.batch(kind, version) + '/' + name.replaceFirst("\\.", '-' + id + '.');
    try (Folder.Draft draft = folder.draft(root() + '/' + path, root() + '/' + scratchName())) {
      Written<T> written = measure(path, draft.out(), content);
      draft.publish();
      return written;
    }
  }

  /** Like {@link #writeWithResult}. */
  public DatabaseFile write(String kind, String name, Bytes content) throws IOException {
    Content<Boolean> done =
        out -> {
          content.writeTo(out);
          return true;
        };
    return writeWithResult(kind, name, done).file();
  }

  /** Writes a file that only the change itself reads. */
  public <T> Written<T> writeScratch(Content<T> content) throws IOException {
    String path = scratchName();
    try (OutputStream out = folder.create(root() + '/' + path)) {
      return measure(path, out, content);
    }
  }

  /** Opens these files, and those that the database had before. */
  public FileSource files() {
    return new VersionFiles(folder, version, root());
  }

  String root() {
    return Layout.STAGING + '/' + id;
  }

  void makeFolders() throws IOException {
    folder.makeFolder(root() + '/' + SCRATCH);
    for (String kind : Layout.FOLDERS) {
      folder.makeFolder(root() + '/' + Layout.batch(kind, version));
    }
  }

  private static String scratchName() {
    return SCRATCH + '/' + Long.toHexString(ThreadLocalRandom.current().nextLong());
  }

  private static <T> Written<T> measure(String path, OutputStream out, Content<T> content)
      throws IOException {
    CountingOutputStream counted = new CountingOutputStream(out);
    CheckedOutputStream checked = new CheckedOutputStream(counted, new CRC32());
    T result = content.writeTo(checked);
    return new Written<>(
        new DatabaseFile(path, counted.getByteCount(), (int) checked.getChecksum().getValue()),
        result);
  }
}
