package escaque.output;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.input.Input;
import escaque.spark.HadoopStorage;
import escaque.store.fs.Folder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** Opens what a command writes: standard output, a local file, or a file on Hadoop. */
public final class Outputs {
  private Outputs() {}

  /**
   * Starts a file; see {@link OutputFile#open}.
   *
   * @param inputs the files that the command reads
   */
  public static OutputFile open(String name, Console console, List<Input> inputs) {
    String local = localPath(name);
    if (local != null) {
      return OutputFile.open(local, console, OutputGuard.localFiles(inputs));
    }
    requireNotAnInput(name, inputs);
    try {
      return openRemote(name);
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** Refuses a file on any file system that is one of these. */
  public static void requireNotAnInput(String name, List<Input> inputs) {
    String local = localPath(name);
    if (local != null) {
      OutputGuard.requireNotAnInput(Path.of(local), OutputGuard.localFiles(inputs));
      return;
    }
    try {
      String path = qualified(name).toString();
      if (inputs.stream().anyMatch(input -> input.path().equals(path))) {
        throw OutputGuard.isAnInput(name);
      }
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** The last part of a file's or folder's path, whose ending says what is in it. */
  public static String lastName(String name) {
    String path = name.replaceFirst("/+$", "");
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /**
   * Checks a file or folder on any file system, which need not exist yet.
   *
   * @throws UserError if it is, or is inside, a database
   */
  public static void requireOutsideDatabases(String name) {
    String local = localPath(name);
    if (local != null) {
      if (!OutputFile.isStandardOutput(local)) {
        OutputGuard.requireOutsideDatabases(Path.of(local));
      }
      return;
    }
    try {
      org.apache.hadoop.fs.Path output = qualified(name);
      FileSystem files = new HadoopStorage().fileSystem(output);
      for (var folder = output; folder != null; folder = folder.getParent()) {
        if (isDatabase(files, folder)) {
          throw OutputGuard.insideDatabase(name, folder);
        }
      }
      OutputGuard.requireOrdinaryName(name, output.getName());
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** Refuses to make a new database inside another. */
  public static void requireNotNested(String database) {
    try {
      if (!Folder.at(database).list("").contains(OutputGuard.DATABASE_MARKER)) {
        requireOutsideDatabases(database);
      }
    } catch (IOException e) {
      // What cannot be listed cannot be imported into, and the import says why.
    }
  }

  /** Null for a name on another file system. */
  static @Nullable String localPath(String name) {
    return (name.startsWith("/dev/") || name.equals(OutputFile.STANDARD_OUTPUT))
        ? name
        : new HadoopStorage().localPath(name);
  }

  private static OutputFile openRemote(String name) throws IOException {
    Staging staging = Staging.forFile(name);
    try {
      Folder.Draft draft = staging.draft();
      Closeable discard =
          () -> {
            try (staging) {
              draft.close();
            }
          };
      return new OutputFile(name, draft.out(), draft::publish, discard);
    } catch (IOException e) {
      staging.close();
      throw e;
    }
  }

  static org.apache.hadoop.fs.Path qualified(String name) throws IOException {
    var path = new org.apache.hadoop.fs.Path(name);
    return new HadoopStorage().fileSystem(path).makeQualified(path);
  }

  private static boolean isDatabase(FileSystem files, org.apache.hadoop.fs.Path folder)
      throws IOException {
    try {
      return files.exists(new org.apache.hadoop.fs.Path(folder, OutputGuard.DATABASE_MARKER));
    } catch (AccessDeniedException | AccessControlException e) {
      // A user may be allowed only a part of a bucket; HDFS says the same of a path through a file.
      return false;
    }
  }
}
