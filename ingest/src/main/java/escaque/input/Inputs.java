package escaque.input;

import escaque.input.Storage.StoredFile;
import escaque.text.UserError;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Turns the paths on a command line into inputs, in order and each once. */
public final class Inputs {
  private static final List<String> COMPRESSED = List.of(".zst", ".gz", ".bz2", ".xz");
  private static final List<String> GAMES = List.of(".pgn", ".txt", ".zip");

  private Inputs() {}

  /**
   * A named file is taken whatever it is called. Of a folder or a zip archive, the files taken are
   * those called {@code .pgn}, {@code .txt} or {@code .zip}, compressed or not.
   *
   * @throws UserError if a path is missing or unreadable, or leads to no such file
   */
  public static List<Input> find(Storage storage, List<String> paths) {
    List<Input> inputs = new ArrayList<>();
    for (String path : paths) {
      int before = inputs.size();
      try {
        boolean isFolder = storage.isFolder(path);
        List<StoredFile> files = new ArrayList<>(storage.list(path));
        files.sort((one, other) -> one.name().compareTo(other.name()));
        for (StoredFile file : files) {
          if (!isFolder || mayHoldGames(file.name())) {
            add(storage, new Input(file.name(), file.path(), 0, file.size(), !isFolder), inputs);
          }
        }
      } catch (IOException e) {
        throw new UserError("cannot read " + path + ": " + IoErrors.reason(e), e);
      } catch (InvalidPathException e) {
        throw new UserError("cannot read " + path + ": " + e.getReason(), e);
      }
      if (inputs.size() == before) {
        throw new UserError(path + " has no .pgn or .txt files in it");
      }
    }
    Set<String> seen = new HashSet<>();
    inputs.removeIf(input -> !seen.add(input.start() + " " + input.path()));
    return inputs;
  }

  /** The error for paths that turn out to hold no game. */
  public static UserError noGamesIn(List<String> paths) {
    return new UserError("found no chess games in " + String.join(", ", paths));
  }

  static boolean mayHoldGames(ZipArchiveEntry member) {
    return !member.isDirectory() && mayHoldGames(member.getName());
  }

  private static boolean mayHoldGames(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    String plain = name.toLowerCase(Locale.ROOT);
    for (String suffix : COMPRESSED) {
      if (plain.endsWith(suffix)) {
        plain = plain.substring(0, plain.length() - suffix.length());
        plain = plain.contains(".") ? plain : plain + GAMES.get(0);
      }
    }
    // macOS puts a binary "._" twin beside each file on foreign disks and in archives.
    return !name.startsWith("._")
        && GAMES.contains(plain.substring(Math.max(0, plain.lastIndexOf('.'))));
  }

  private static void add(Storage storage, Input file, List<Input> inputs) throws IOException {
    if (file.isStream()) {
      inputs.add(file);
      return;
    }
    try (InputStream in = new BufferedInputStream(storage.open(file.path(), 0))) {
      if (Packing.of(in) == Packing.ZIP) {
        inputs.addAll(ZipMembers.of(storage, file));
      } else {
        inputs.add(file);
      }
    }
  }
}
