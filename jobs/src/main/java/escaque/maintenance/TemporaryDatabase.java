package escaque.maintenance;

import escaque.console.TemporaryFolder;
import escaque.spark.Engine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * A folder for a database that only this command reads: its inputs, or an upgraded copy. It is
 * deleted when it is closed or the process ends.
 */
public final class TemporaryDatabase implements AutoCloseable {
  private static final String PREFIX = "escaque-report-" + ProcessHandle.current().pid() + "-";

  /** After Spark has stopped its tasks, and before Hadoop closes its file systems. */
  private static final int SHUTDOWN_PRIORITY = FileSystem.SHUTDOWN_HOOK_PRIORITY + 1;

  private final String path;
  private final Runnable removal;

  private TemporaryDatabase(String path, Runnable removal) {
    this.path = path;
    this.removal = removal;
    ShutdownHookManager.get().addShutdownHook(removal, SHUTDOWN_PRIORITY);
  }

  /** Under spark-submit the executors must reach it, so it goes on Hadoop's default file system. */
  public static TemporaryDatabase create() throws IOException {
    if (!Engine.isSubmitted()) {
      java.nio.file.Path folder = Files.createTempDirectory(TemporaryFolder.path(), PREFIX);
      return new TemporaryDatabase(
          folder.toString(), () -> FileUtils.deleteQuietly(folder.toFile()));
    }
    Configuration hadoop = Engine.context().hadoopConfiguration();
    FileSystem files = FileSystem.get(hadoop);
    Path folder =
        files.makeQualified(new Path(hadoop.get("hadoop.tmp.dir"), PREFIX + UUID.randomUUID()));
    return new TemporaryDatabase(folder.toString(), () -> delete(files, folder));
  }

  public String path() {
    return path;
  }

  @Override
  public void close() {
    removal.run();
  }

  private static void delete(FileSystem files, Path folder) {
    try {
      files.delete(folder, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
