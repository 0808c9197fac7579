package escaque.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;

/** A file system that holds inputs. It is serialisable so that Spark tasks can carry it. */
public interface Storage extends Serializable {
  /**
   * A file.
   *
   * @param name what to call it in messages: the path as the user would write it
   * @param path what {@link #open} takes
   * @param size its length, or {@link Input#STREAM} if it can be read only once, as a pipe
   */
  record StoredFile(String name, String path, long size) {
    /** The size of a folder within the listed one that may not be entered; opening it says why. */
    public static final long CLOSED_FOLDER = -2;
  }

  boolean isFolder(String path) throws IOException;

  /**
   * The file at this path, or every file at any depth in this folder.
   *
   * @throws java.nio.file.NoSuchFileException if there is neither
   */
  List<StoredFile> list(String path) throws IOException;

  /** The bytes from an offset to the end of the file; {@code skip} should not read. */
  InputStream open(String path, long offset) throws IOException;
}
