package escaque.console;

import escaque.input.Input;
import escaque.input.IoErrors;
import escaque.input.LocalStorage;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Decides where no command may write: inside any database, or over one of its own inputs. */
public final class OutputGuard {
  /** The file that makes a folder a database. */
  public static final String DATABASE_MARKER = "escaque.json";

  private static final int MAX_LINKS = 40;

  private OutputGuard() {}

  /**
   * Checks a file or folder on this machine, which need not exist yet.
   *
   * @throws UserError if it is, or is inside, a database
   */
  public static void requireOutsideDatabases(Path output) {
    try {
      // A database's `games` may be a link to another disk, so the path as typed counts too.
      for (Path path : List.of(output.toAbsolutePath().normalize(), withoutLinks(output))) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
          if (Files.isRegularFile(folder.resolve(DATABASE_MARKER))) {
            throw insideDatabase(output, folder);
          }
        }
        requireOrdinaryName(output, String.valueOf(path.getFileName()));
      }
    } catch (IOException e) {
      throw cannotWrite(output, e);
    }
  }

  /** Refuses an output that is one of these files, under whatever name. */
  public static void requireNotAnInput(Path output, Collection<Path> inputs) {
    if (Files.isRegularFile(output) && inputs.stream().anyMatch(one -> isSame(output, one))) {
      throw isAnInput(output);
    }
  }

  /** Those of the inputs that are on this machine. */
  public static List<Path> localFiles(List<Input> inputs) {
    return inputs.stream()
        .map(Input::path)
        .filter(path -> path.equals(LocalStorage.STANDARD_INPUT) || path.startsWith("file:"))
        .distinct()
        .map(LocalStorage::file)
        .toList();
  }

  /** Whether two paths lead to one file, or will once it is made. */
  public static boolean isSame(Path one, Path other) {
    try {
      return (Files.exists(one) && Files.exists(other))
          ? Files.isSameFile(one, other)
          : withoutLinks(one).equals(withoutLinks(other));
    } catch (IOException e) {
      // What cannot be looked at cannot be written either, and that failure has the better message.
      return false;
    }
  }

  /** Refuses an output whose name would make its folder pass for a database. */
  public static void requireOrdinaryName(Object output, String name) {
    if (name.equalsIgnoreCase(DATABASE_MARKER)) {
      throw new UserError(
          Phrase.of(
              "cannot write {0}: that name is kept for databases",
              "no se puede escribir {0}: ese nombre está reservado para las bases de datos",
              output));
    }
  }

  public static UserError insideDatabase(Object output, Object database) {
    return new UserError(
        Phrase.of(
            "cannot write {0}: it is inside the database {1}",
            "no se puede escribir {0}: está dentro de la base de datos {1}", output, database));
  }

  public static UserError isAnInput(Object output) {
    return new UserError(
        Phrase.of(
            "{0} is one of the inputs, so it will not be overwritten",
            "{0} es uno de los archivos de entrada, así que no se sobrescribe", output));
  }

  public static UserError cannotWrite(Object output, IOException e) {
    return new UserError(
        Phrase.of(
            "cannot write {0}: {1}", "no se puede escribir {0}: {1}", output, IoErrors.cause(e)),
        e);
  }

  /** Where a path leads. Unlike {@link Path#toRealPath}, it takes one that does not exist yet. */
  public static Path withoutLinks(Path path) throws IOException {
    Path at = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(at); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(path.toString(), null, "its links form a loop");
      }
      at = at.resolveSibling(Files.readSymbolicLink(at));
    }
    Path parent = at.getParent();
    return parent == null || Files.exists(at)
        ? at.toRealPath()
        : withoutLinks(parent).resolve(at.getFileName()).normalize();
  }
}
