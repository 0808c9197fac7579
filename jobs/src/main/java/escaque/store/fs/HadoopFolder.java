package escaque.store.fs;

import escaque.rules.Draft;
import escaque.spark.HadoopStorage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.NotDirectoryException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.InputFile;
import org.jspecify.annotations.Nullable;

/** A folder on HDFS, S3 or another of Hadoop's file systems. */
final class HadoopFolder implements Folder {
  private static final long serialVersionUID = 1L;

  private final HadoopStorage storage;
  private final Path root;

  HadoopFolder(HadoopStorage storage, String path) throws IOException {
    this.storage = storage;
    this.root = storage.fileSystem(new Path(path)).makeQualified(new Path(path));
  }

  @Override
  public URI uri(String name) {
    return path(name).toUri();
  }

  @Override
  public List<String> list(String name) throws IOException {
    try {
      if (!files().getFileStatus(path(name)).isDirectory()) {
        throw new NotDirectoryException(path(name).toString());
      }
      return Arrays.stream(files().listStatus(path(name)))
          .map(entry -> entry.getPath().getName())
          .sorted()
          .toList();
    } catch (FileNotFoundException e) {
      return List.of();
    }
  }

  @Override
  public Map<String, Long> sizes(String name) throws IOException {
    Map<String, Long> sizes = new TreeMap<>();
    int prefix = path(name).toUri().getPath().length();
    try {
      for (var found = files().listFiles(path(name), true); found.hasNext(); ) {
        FileStatus file = found.next();
        sizes.put(name + file.getPath().toUri().getPath().substring(prefix), file.getLen());
      }
    } catch (FileNotFoundException e) {
      // There is no such folder, or a writer has just taken part of it away.
    }
    return sizes;
  }

  @Override
  public boolean movesAtOnce() throws IOException {
    return !files().hasPathCapability(root, CommonPathCapabilities.ABORTABLE_STREAM);
  }

  @Override
  public void makeFolder(String name) throws IOException {
    files().mkdirs(path(name));
  }

  @Override
  public void delete(String name) throws IOException {
    files().delete(path(name), true);
  }

  @Override
  public InputFile open(String name) throws IOException {
    return HadoopInputFile.fromPath(path(name), files().getConf());
  }

  @Override
  public FSDataOutputStream create(String name) throws IOException {
    return files().create(path(name), true);
  }

  /** An object store cannot rename in one step, but shows an upload only once it is complete. */
  @Override
  public Draft draft(String name, String temporaryName) throws IOException {
    boolean isUpload = !movesAtOnce();
    FSDataOutputStream out = create(isUpload ? name : temporaryName);
    return new Draft() {
      @Override
      public OutputStream out() {
        return out;
      }

      @Override
      public void publish() throws IOException {
        if (isUpload) {
          out.close();
        } else {
          out.hsync();
          out.close();
          move(temporaryName, name);
        }
      }

      @Override
      public void close() throws IOException {
        if (isUpload) {
          out.abort();
        } else {
          out.close();
          delete(temporaryName);
        }
      }
    };
  }

  @Override
  public @Nullable Lock tryLock() throws IOException {
    return Lease.tryTake(this, LEASE, Lease.USUAL_BEAT);
  }

  /** Most file systems refuse a plain rename over a file; FileContext can ask for one. */
  @Override
  public void move(String from, String to) throws IOException {
    if (!files().rename(path(from), path(to))) {
      FileContext.getFileContext(root.toUri(), files().getConf())
          .rename(path(from), path(to), Options.Rename.OVERWRITE);
    }
  }

  private FileSystem files() throws IOException {
    return storage.fileSystem(root);
  }

  private Path path(String name) {
    return name.isEmpty() ? root : new Path(root, name);
  }
}
