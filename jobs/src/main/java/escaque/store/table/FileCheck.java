package escaque.store.table;

import escaque.store.fs.Folder;
import escaque.store.rows.DatabaseFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the files that are there differ from a manifest's.
 *
 * @param harmed the paths that are missing or have another length
 * @param strays the Parquet files among the games that it does not list
 */
record FileCheck(Set<String> harmed, List<String> strays) {
  /** Lists the folders, and opens no file. */
  static FileCheck of(Folder folder, Manifest manifest) throws IOException {
    Manifest.Pending pending = manifest.pending();
    Map<String, Long> sizes = new TreeMap<>();
    // Files move from the staging folder into place, so one that moves meanwhile is seen there.
    if (pending != null) {
      int prefix = pending.staging().length() + 1;
      folder
          .sizes(pending.staging())
          .forEach((path, size) -> sizes.put(path.substring(prefix), size));
    }
    for (String name : Layout.FOLDERS) {
      sizes.putAll(folder.sizes(name));
    }
    Set<String> harmed =
        Stream.concat(manifest.games().stream().map(DataFile::file), manifest.duplicateFiles())
            .filter(file -> sizes.getOrDefault(file.path(), -1L) != file.bytes())
            .map(DatabaseFile::path)
            .collect(Collectors.toSet());
    manifest.paths().forEach(sizes::remove);
    if (pending != null) {
      pending.dropped().forEach(sizes::remove);
    }
    return new FileCheck(
        harmed,
        sizes.keySet().stream()
            .filter(path -> path.startsWith(Layout.GAMES + '/') && Layout.looksLikeGames(path))
            .toList());
  }

  boolean isClean() {
    return harmed.isEmpty() && strays.isEmpty();
  }

  boolean isHarmed(DatabaseFile file) {
    return harmed.contains(file.path());
  }
}
