package escaque.store.table;

import escaque.store.fs.Folder;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The names in a database's folder. */
public final class Layout {
  public static final String GAMES = "games";
  public static final String DUPLICATES = "duplicates";
  public static final String METADATA = "metadata";

  static final List<String> FOLDERS = List.of(GAMES, DUPLICATES, METADATA);
  static final String STAGING = "escaque.staging";

  /** What a first import that died, a file manager or a fresh disk leaves in an empty folder. */
  private static final List<String> IGNORED_NAMES =
      List.of(
          Folder.LOCK,
          Folder.LEASE,
          STAGING,
          ".DS_Store",
          "Thumbs.db",
          "desktop.ini",
          "lost+found");

  private Layout() {}

  /** The folder of a commit's files. Spark looks into a folder only if it is named like this. */
  static String batch(String folder, long version) {
    return String.format(Locale.ROOT, "%s/batch=%06d", folder, version);
  }

  /**
   * Whether the folder holds a database; if not, it is missing or empty.
   *
   * @throws UserError if it holds anything else
   */
  static boolean isDatabase(Folder folder, String path) throws IOException {
    List<String> names = folder.list("");
    if (!names.contains(Manifest.NAME) && !IGNORED_NAMES.containsAll(names)) {
      throw notADatabase(path);
    }
    return names.contains(Manifest.NAME);
  }

  static UserError notADatabase(String path) {
    return new UserError(
        Phrase.of(
            "{0} is not an Escaque database: it holds other files",
            "{0} no es una base de datos de Escaque: contiene otros archivos", path));
  }

  /** Whether other programs would take a file in {@link #GAMES} for games. */
  static boolean looksLikeGames(String path) {
    return path.endsWith(".parquet") && !path.substring(path.lastIndexOf('/') + 1).startsWith(".");
  }
}
