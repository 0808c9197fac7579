package escaque.spark;

import escaque.input.LocalStorage;
import escaque.input.Storage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Files on any Hadoop file system. Local ones go through the JDK, since Hadoop's local file system
 * trips on names with a colon, starts processes, and needs native tools on Windows.
 */
public final class HadoopStorage implements Storage {
  private static final long serialVersionUID = 1L;
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+://|(file|hdfs):/");
  private static final Pattern FILE_SCHEME = Pattern.compile("^file:(//(localhost)?(?=/))?");

  private final LocalStorage local = new LocalStorage();
  private @Nullable SerializableConfiguration configuration;

  /** With the configuration of {@link Engine}, which is started only if a path needs it. */
  public HadoopStorage() {
    configuration = Engine.isSubmitted() ? ofEngine() : null;
  }

  public HadoopStorage(Configuration configuration) {
    this.configuration = new SerializableConfiguration(configuration);
  }

  /**
   * The path on this machine that the user means, or null if it is on another file system. As in
   * Spark, a path with no scheme is on the configuration's default file system.
   */
  public @Nullable String localPath(String path) {
    if (hasScheme(path)) {
      return path.startsWith("file:") ? FILE_SCHEME.matcher(path).replaceFirst("") : null;
    }
    boolean isLocal =
        configuration == null
            || path.equals(LocalStorage.STANDARD_INPUT)
            || "file".equals(FileSystem.getDefaultUri(configuration.value()).getScheme());
    return isLocal ? path : null;
  }

  public FileSystem fileSystem(Path path) throws IOException {
    if (configuration == null) {
      configuration = ofEngine();
    }
    try {
      return path.getFileSystem(configuration.value());
    } catch (RuntimeException e) {
      // Hadoop wraps a missing connector and an unknown host in unchecked exceptions.
      throw new IOException("its file system is not available (" + e.getMessage() + ")", e);
    }
  }

  @Override
  public boolean isFolder(String path) throws IOException {
    String here = localPath(path);
    try {
      return here != null
          ? local.isFolder(here)
          : fileSystem(new Path(path)).getFileStatus(new Path(path)).isDirectory();
    } catch (FileNotFoundException e) {
      return false;
    }
  }

  @Override
  public List<StoredFile> list(String path) throws IOException {
    String here = localPath(path);
    if (here != null) {
      return local.list(here);
    }
    List<StoredFile> files = new ArrayList<>();
    try {
      Path root = new Path(path);
      RemoteIterator<LocatedFileStatus> found = fileSystem(root).listFiles(root, true);
      while (found.hasNext()) {
        LocatedFileStatus file = found.next();
        String uri = file.getPath().toString();
        files.add(new StoredFile(uri, uri, file.getLen()));
      }
    } catch (FileNotFoundException e) {
      throw new NoSuchFileException(path);
    }
    return files;
  }

  @Override
  public InputStream open(String path, long offset) throws IOException {
    if (path.equals(LocalStorage.STANDARD_INPUT) || path.startsWith("file:")) {
      return local.open(path, offset);
    }
    FSDataInputStream in = fileSystem(new Path(path)).open(new Path(path));
    in.seek(offset);
    return in;
  }

  private static boolean hasScheme(String path) {
    return SCHEME.matcher(path).lookingAt();
  }

  private static SerializableConfiguration ofEngine() {
    return new SerializableConfiguration(Engine.context().hadoopConfiguration());
  }
}
