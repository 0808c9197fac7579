package escaque.importer;

import escaque.store.fs.Folder;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local files as the Hadoop file system {@code failing:///}, which fills up or stops working.
 */
public final class FailingDisk extends RawLocalFileSystem {
  static final AtomicLong ROOM = new AtomicLong(Long.MAX_VALUE);

  /** How many more files may be renamed or deleted. After that it is as if the writer had died. */
  static final AtomicLong STEPS = new AtomicLong(Long.MAX_VALUE);

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    step();
    return super.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    if (!path.toString().contains(Folder.LEASE) && exists(path)) {
      step();
    }
    return super.delete(path, recursive);
  }

  private static void step() throws IOException {
    if (STEPS.decrementAndGet() < 0) {
      throw new IOException("the disk is gone");
    }
  }

  @Override
  public URI getUri() {
    return URI.create("failing:///");
  }

  /** Hadoop's own would look the file's owner up under the scheme {@code file}. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus local = super.getFileStatus(path);
    return new FileStatus(
        local.getLen(), local.isDirectory(), 1, local.getBlockSize(), 0, local.getPath());
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path path, boolean append, FsPermission permission) throws IOException {
    return new FilterOutputStream(super.createOutputStreamWithMode(path, append, permission)) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (ROOM.addAndGet(-length) < 0) {
          throw new IOException("No space left on device");
        }
        out.write(bytes, offset, length);
      }
    };
  }
}
