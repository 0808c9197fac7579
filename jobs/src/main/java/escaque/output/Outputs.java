package escaque.output;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.input.Input;
import escaque.spark.HadoopStorage;
import escaque.store.fs.Folder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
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
    requireOutsideDatabases(name);
    try {
      org.apache.hadoop.fs.Path file = qualified(name);
      if (name.endsWith("/") || new HadoopStorage().isFolder(name)) {
        throw new IOException("it is a folder");
      }
      if (inputs.stream().anyMatch(input -> input.path().equals(file.toString()))) {
        throw OutputGuard.isAnInput(name);
      }
      Folder.Draft draft =
          Folder.at(file.getParent().toString())
              .draft(file.getName(), "." + UUID.randomUUID() + ".part");
      return new OutputFile(name, draft.out(), draft::publish, draft);
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /**
   * Checks a file or folder on any file system, which need not exist yet.
   *
   * @throws UserError if it is, or is inside, a database
   */
  public static void requireOutsideDatabases(String name) {
    String local = localPath(name);
    if (local != null) {
      OutputGuard.requireOutsideDatabases(Path.of(local));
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

  /** Null for a name on another file system. */
  static @Nullable String localPath(String name) {
    return name.startsWith("/dev/") ? name : new HadoopStorage().localPath(name);
  }

  private static org.apache.hadoop.fs.Path qualified(String name) throws IOException {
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
