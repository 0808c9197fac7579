package escaque.store.table;

import com.fasterxml.jackson.core.JacksonException;
import escaque.store.fs.Folder;
import escaque.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** The names in a database's folder, and the version of its format. */
public final class Format {
  static final int VERSION = 1;
  static final String GAMES = "games";
  static final String MARKER = "escaque.json";
  public static final String LOCK = "escaque.lock";
  static final String STAGING = "escaque.staging";

  /** What a first import that died, a file manager or a fresh disk leaves in an empty folder. */
  private static final List<String> LITTER =
      List.of(LOCK, Folder.LEASE, STAGING, ".DS_Store", "Thumbs.db", "desktop.ini", "lost+found");

  private Format() {}

  /**
   * Whether the folder holds a database; if not, it is missing or empty.
   *
   * @throws UserError if it holds anything else, or a database of a newer format
   */
  static boolean isDatabase(Folder folder, String path) throws IOException {
    List<String> names = folder.list("");
    if (LITTER.containsAll(names)) {
      return false;
    }
    int version = names.contains(MARKER) ? version(folder) : 0;
    if (version < 1) {
      throw new UserError(path + " is not an Escaque database: it holds other files");
    }
    if (version > VERSION) {
      throw new UserError(
          "%s has the newer format %d, and this Escaque reads only format %d"
              .formatted(path, version, VERSION));
    }
    return true;
  }

  static void mark(Folder folder) throws IOException {
    try (Folder.Draft marker = folder.draft(MARKER, STAGING + "/marker")) {
      marker.out().write(Json.MAPPER.writeValueAsBytes(Map.of("format", VERSION)));
      marker.publish();
    }
  }

  private static int version(Folder folder) throws IOException {
    try (InputStream marker = folder.open(MARKER).newStream()) {
      return Json.MAPPER.readTree(marker).path("format").asInt();
    } catch (JacksonException e) {
      return 0;
    }
  }
}
