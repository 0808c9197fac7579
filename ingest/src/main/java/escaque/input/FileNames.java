package escaque.input;

import escaque.input.format.SkipReason;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Tells by their names which files of a folder or an archive to read. */
final class FileNames {
  private static final Set<String> COMPRESSED = Set.of("zst", "gz", "bz2", "xz");
  private static final Set<String> READ =
      Set.of(
          "pgn", "txt", "csv", "tsv", "json", "jsonl", "ndjson", "parquet", "docx", "xlsx", "zip",
          "7z", "tar", "tgz", "tbz2", "txz", "tzst");
  private static final Set<String> SYSTEM_FILES = Set.of(".ds_store", "thumbs.db", "desktop.ini");

  private FileNames() {}

  /**
   * Whether to read a file that was found and not named.
   *
   * @param skipped is told why not, unless the file is one that the system hides from the user
   */
  static boolean accept(String path, Consumer<SkippedFile> skipped) {
    String name = lastPart(path);
    // macOS puts a "._" twin beside a file on foreign disks, and Office a "~$" one beside open
    // ones.
    if (name.startsWith("._") || name.startsWith("~$") || SYSTEM_FILES.contains(name)) {
      return false;
    }
    if (READ.contains(extension(path))) {
      return true;
    }
    skipped.accept(new SkippedFile(path, reasonFor(path)));
    return false;
  }

  static boolean isTar(String path) {
    return Set.of("tar", "tgz", "tbz2", "txz", "tzst").contains(extension(path));
  }

  static boolean isPgn(String path) {
    return extension(path).equals("pgn");
  }

  /** Why a file of this name is not read. */
  static SkipReason reasonFor(String path) {
    return switch (extension(path)) {
      case "cbh", "cbg", "cbv", "cbz", "cbf", "cbone", "2cbh", "2cbg", "2cbv" ->
          SkipReason.CHESSBASE;
      case "si3", "sg3", "sn3", "si4", "sg4", "sn4", "si5", "sg5", "sn5" -> SkipReason.SCID;
      case "pdf" -> SkipReason.PDF;
      case "rar" -> SkipReason.RAR;
      case "doc", "xls", "rtf", "odt", "ods", "pages", "numbers" -> SkipReason.OTHER_OFFICE;
      default -> SkipReason.OTHER_NAME;
    };
  }

  /** In lower case, less that of any compression. A compressed file with no other is PGN. */
  static String extension(String path) {
    String[] parts = lastPart(path).split("\\.", -1);
    int last = parts.length - 1;
    while (last > 0 && COMPRESSED.contains(parts[last])) {
      last--;
    }
    return last > 0 ? parts[last] : parts.length > 1 ? "pgn" : "";
  }

  private static String lastPart(String path) {
    int start = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
    return path.substring(start).toLowerCase(Locale.ROOT);
  }
}
