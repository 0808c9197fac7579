package escaque.store.fs;

import escaque.spark.HadoopStorage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.parquet.io.InputFile;
import org.jspecify.annotations.Nullable;

/** The file operations of a database. Names are relative to its folder; "" is the folder. */
public interface Folder extends Serializable {
  /** The file that a writer on a local disk locks. */
  String LOCK = "escaque.lock";

  /** The folder of a {@link Lease}. Its name differs, as a database may be copied with either. */
  String LEASE = "escaque.lease";

  /** A file that appears whole, in place of any older one, or not at all. */
  interface Draft extends Closeable {
    OutputStream out();

    /** Makes the file visible. Closing without this throws it away. */
    void publish() throws IOException;
  }

  /** The right to write. The death of its holder frees it. */
  interface Lock extends Closeable {
    boolean isHeld() throws IOException;
  }

  static Folder at(String path) throws IOException {
    HadoopStorage storage = new HadoopStorage();
    String local = storage.localPath(path);
    return local == null ? new HadoopFolder(storage, path) : new LocalFolder(local);
  }

  URI uri(String name);

  /** The names in a folder, sorted; none if it does not exist. */
  List<String> list(String name) throws IOException;

  /** The length of each file at any depth in a folder, by its name within the database. */
  Map<String, Long> sizes(String name) throws IOException;

  /** Whether {@link #move} takes one step. On an object store it copies a file at a time. */
  boolean movesAtOnce() throws IOException;

  /** Renames a folder to a name that is free, or a file in place of any other. */
  void move(String from, String to) throws IOException;

  void makeFolder(String name) throws IOException;

  /** Deletes a file, or a folder with all in it, if it exists. */
  void delete(String name) throws IOException;

  InputFile open(String name) throws IOException;

  OutputStream create(String name) throws IOException;

  /** Starts a file, which waits under the temporary name if it needs one. */
  Draft draft(String name, String temporaryName) throws IOException;

  /** Null if another process holds it. */
  @Nullable Lock tryLock() throws IOException;
}
