package escaque.store.table;

import escaque.store.fs.Folder;
import escaque.store.rows.DuplicateList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Shows a commit to programs that read the folders and not the manifest. Old files go before new
 * ones come, so no game is ever there twice. Every step can be repeated after a crash.
 */
final class Publication {
  private static final String NO_DUPLICATES = Layout.batch(Layout.DUPLICATES, 0);

  private Publication() {}

  /**
   * A pattern that matches no file is an error to DuckDB, so one list of copies is always there.
   */
  static void makeFolders(Folder folder) throws IOException {
    for (String name : Layout.FOLDERS) {
      folder.makeFolder(name);
    }
    if (folder.list(NO_DUPLICATES).isEmpty()) {
      folder.makeFolder(NO_DUPLICATES);
      try (Folder.Draft draft =
          folder.draft(NO_DUPLICATES + "/none.parquet", Layout.STAGING + "/none")) {
        new DuplicateList().writeTo(draft.out());
        draft.publish();
      }
    }
  }

  static void finish(Folder folder, Manifest manifest, Manifest.Pending pending)
      throws IOException {
    makeFolders(folder);
    Set<String> paths = manifest.paths();
    List<String> batches = new ArrayList<>();
    for (String kind : Layout.FOLDERS) {
      String batch = Layout.batch(kind, manifest.version());
      if (keepOnly(paths, folder, pending.staging(), batch)) {
        batches.add(batch);
      }
    }
    drop(folder, pending.dropped());
    for (String batch : batches) {
      moveIn(folder, pending.staging() + '/' + batch, batch);
    }
  }

  /** Deletes what the change wrote and then replaced; false if nothing is left. */
  private static boolean keepOnly(Set<String> paths, Folder folder, String staging, String batch)
      throws IOException {
    boolean hasAny = false;
    for (String name : folder.list(staging + '/' + batch)) {
      if (paths.contains(batch + '/' + name)) {
        hasAny = true;
      } else {
        folder.delete(staging + '/' + batch + '/' + name);
      }
    }
    return hasAny;
  }

  private static void drop(Folder folder, List<String> dropped) throws IOException {
    Map<String, Set<String>> byFolder = new TreeMap<>();
    for (String path : dropped) {
      int slash = path.lastIndexOf('/');
      byFolder
          .computeIfAbsent(path.substring(0, slash), unused -> new HashSet<>())
          .add(path.substring(slash + 1));
    }
    for (Map.Entry<String, Set<String>> entry : byFolder.entrySet()) {
      String parent = entry.getKey();
      List<String> there = folder.list(parent);
      if (Layout.FOLDERS.contains(parent) || !entry.getValue().containsAll(there)) {
        for (String name : entry.getValue()) {
          folder.delete(parent + '/' + name);
        }
      } else if (!there.isEmpty() && folder.movesAtOnce()) {
        folder.move(parent, Layout.STAGING + '/' + parent.replace('/', '-'));
      } else {
        folder.delete(parent);
      }
    }
  }

  private static void moveIn(Folder folder, String staged, String batch) throws IOException {
    if (folder.list(batch).isEmpty()) {
      folder.delete(batch);
      folder.move(staged, batch);
      return;
    }
    // An object store had copied some of the files.
    for (String name : folder.list(staged)) {
      if (!folder.list(batch).contains(name)) {
        folder.move(staged + '/' + name, batch + '/' + name);
      }
    }
  }
}
