package escaque.console;

import escaque.input.IoErrors;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Gathers all of a process's temporary files in a {@link WorkFolder}, so none can be left behind.
 */
public final class TemporaryFolder {
  private static final String JAVA = "java.io.tmpdir";
  private static final String SPARK = "spark.local.dir";

  private static @Nullable Path path;

  private TemporaryFolder() {}

  /** This process's own folder, which only its user can read. */
  public static synchronized Path path() {
    if (path == null) {
      path = within(System.getProperty(JAVA));
    }
    return path;
  }

  /** Sends there what Spark and the native libraries unpack. Call it before they are loaded. */
  public static void useForLibraries() {
    try {
      for (String property : List.of(JAVA, "ZstdTempFolder")) {
        System.setProperty(property, path().toString());
      }
      String scratch = System.getProperty(SPARK);
      if (scratch != null) {
        StringJoiner folders = new StringJoiner(",");
        for (String folder : scratch.split(",", -1)) {
          folders.add(within(folder).toString());
        }
        System.setProperty(SPARK, folders.toString());
      }
    } catch (UserError e) {
      // Much work needs no temporary file, and the rest says so when it finds that it has none.
    }
  }

  private static Path within(String parent) {
    try {
      Path folder = Path.of(parent).toAbsolutePath();
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        return WorkFolder.in(folder).path();
      }
      var ownerOnly = PosixFilePermissions.fromString("rwx------");
      return WorkFolder.in(folder, PosixFilePermissions.asFileAttribute(ownerOnly)).path();
    } catch (IOException e) {
      throw new UserError(
          Phrase.of(
              "cannot write in the temporary folder {0}: {1}; name another, as in JAVA_OPTS=-D{2}=DIR",
              "no se puede escribir en la carpeta temporal {0}: {1}; indique otra, como en"
                  + " JAVA_OPTS=-D{2}=DIR",
              parent,
              IoErrors.cause(e),
              JAVA),
          e);
    }
  }
}
