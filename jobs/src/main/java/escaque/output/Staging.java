package escaque.output;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.console.TemporaryFolder;
import escaque.console.WorkFolder;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.spark.HadoopStorage;
import escaque.store.fs.Folder;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A hidden folder at an output, in which tasks write. Their work appears when the driver publishes
 * it, which only renames. What a killed run leaves is cleared by the next one that writes there.
 */
public final class Staging implements Closeable {
  private final String name;
  private final String parentPath;
  private final Folder parent;
  private final String work;
  private final Folder folder;
  private final Closeable cleanUp;

  /** The output's name in the parent; empty if it is the parent. */
  private final String target;

  private Staging(String name, String parentPath, String target) throws IOException {
    this.name = name;
    this.target = target;
    this.parentPath = parentPath;
    this.parent = Folder.at(parentPath);
    String local = Outputs.localPath(parentPath);
    if (local != null) {
      WorkFolder own = WorkFolder.in(Path.of(local));
      work = String.valueOf(own.path().getFileName());
      cleanUp = own::close;
    } else {
      work = WorkFolder.newName();
      cleanUp = leaseAndClear();
    }
    folder = Folder.at(parentPath + '/' + work);
  }

  /** Whether a name means a folder: it ends in a slash, or is one already. */
  public static boolean isFolder(String name) {
    try {
      return name.endsWith("/")
          || (!name.isEmpty() && !OutputFile.isStream(name) && new HadoopStorage().isFolder(name));
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** For a file, which is not a {@link OutputFile#isStream stream}. */
  public static Staging forFile(String name) {
    Outputs.requireOutsideDatabases(name);
    try {
      if (name.isEmpty() || isFolder(name)) {
        throw new FileSystemException(name, null, "it is a folder");
      }
      return beside(name);
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /**
   * Has tasks write a file. If the name is a stream's, they write a temporary one to copy to it.
   */
  public static <R> R throughFile(
      String name, Console console, Partitioned.Step<Staging, R> writing) throws IOException {
    if (!OutputFile.isStream(name)) {
      try (Staging staging = forFile(name)) {
        return writing.apply(staging);
      }
    }
    try (OutputFile stream = Outputs.open(name, console, List.of());
        WorkFolder temporary = WorkFolder.in(TemporaryFolder.path());
        Staging staging = new Staging(name, "file:" + temporary.path(), "whole")) {
      R result = writing.apply(staging);
      Files.copy(temporary.path().resolve("whole"), stream.stream());
      stream.commit();
      return result;
    }
  }

  /** For a folder, which must be new or empty so that no file in it is replaced or mixed in. */
  public static Staging forFolder(String name) {
    Outputs.requireOutsideDatabases(name);
    try {
      Staging staging;
      if (!Folder.at(name).list("").stream().allMatch(WorkFolder::isNamed)) {
        throw new FileSystemException(name, null, "the folder is not empty; name a new one");
      } else if (new HadoopStorage().isFolder(name)) {
        // It may be a mount point or the working folder, which cannot be replaced.
        staging = new Staging(name, qualified(name), "");
      } else {
        Folder.at(parentOf(qualified(name))).makeFolder("");
        staging = beside(name);
      }
      staging.folder.makeFolder(StagedFiles.MEMBERS);
      return staging;
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** Tasks may carry it. */
  public StagedFiles files() {
    return new StagedFiles(folder, name, !Engine.isLocal());
  }

  /** A hidden folder beside the output, named after it, for what should outlive this run. */
  public Folder keptBeside(String purpose) throws IOException {
    return Folder.at(parentPath + "/." + target + ".escaque-" + purpose);
  }

  /** Whether tasks see the folder. On a cluster they may not see the driver's own disk. */
  public boolean isReachedBy(Runner runner) {
    return runner
        .spread(Collections.nCopies(runner.parallelism(), folder))
        // Its lock or lease keeps it from being empty.
        .map(shared -> !shared.list("").isEmpty())
        .reduce(Boolean::logicalAnd);
  }

  /** This, for an output that only tasks can write. */
  public Staging reachedBy(Runner runner) {
    if (!isReachedBy(runner)) {
      throw new UserError(
          Phrase.of(
              "cannot write {0}: the cluster's executors do not see it; use shared storage",
              "no se puede escribir {0}: los ejecutores del clúster no lo ven; use un"
                  + " almacenamiento compartido",
              name));
    }
    return this;
  }

  /** Puts a file of the folder in the output's place. */
  public void publishFile(String staged) {
    try {
      if (isLocal()) {
        OutputFile.keepPermissions(Path.of(parent.uri(target)), Path.of(folder.uri(staged)));
      }
      parent.move(work + '/' + staged, target);
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** Makes the files that tasks have written the output's. */
  public void publishFolder() {
    try {
      if (target.isEmpty()) {
        for (String file : folder.list(StagedFiles.MEMBERS)) {
          parent.move(work + '/' + StagedFiles.MEMBERS + '/' + file, file);
        }
      } else {
        parent.move(work + '/' + StagedFiles.MEMBERS, target);
      }
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(name, e);
    }
  }

  /** Throws away what has not been published. */
  @Override
  public void close() throws IOException {
    cleanUp.close();
  }

  /** Starts the file itself, for the driver to write. */
  Folder.Draft draft() throws IOException {
    return parent.draft(target, work + "/draft");
  }

  private boolean isLocal() {
    return "file".equals(parent.uri("").getScheme());
  }

  private static Staging beside(String name) throws IOException {
    String path = qualified(name);
    String local = Outputs.localPath(path);
    if (local != null) {
      OutputFile.requireWritable(Path.of(local));
    }
    return new Staging(name, parentOf(path), path.substring(path.lastIndexOf('/') + 1));
  }

  /** A whole path with its scheme, and no link or last slash. */
  private static String qualified(String name) throws IOException {
    String local = Outputs.localPath(name);
    if (local != null) {
      return "file:" + OutputGuard.withoutLinks(Path.of(local));
    }
    // Hadoop's own spelling has one slash where there is no host, which reads as a local name.
    URI uri = Outputs.qualified(name).toUri();
    return uri.getScheme() + "://" + Objects.toString(uri.getAuthority(), "") + uri.getPath();
  }

  private static String parentOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** Hadoop's file systems have no locks, so a lease says that a work folder's run is alive. */
  private Closeable leaseAndClear() throws IOException {
    Folder.Lock lease = Folder.at(parentPath + '/' + work).tryLock();
    for (String other : parent.list("")) {
      // A folder whose lease is empty is only just being made.
      if (WorkFolder.isNamed(other)
          && !other.equals(work)
          && !parent.list(other + '/' + Folder.LEASE).isEmpty()) {
        Folder.Lock abandoned = Folder.at(parentPath + '/' + other).tryLock();
        if (abandoned != null) {
          abandoned.close();
          parent.delete(other);
        }
      }
    }
    return () -> {
      Objects.requireNonNull(lease).close();
      parent.delete(work);
    };
  }
}
