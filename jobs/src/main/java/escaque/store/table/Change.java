package escaque.store.table;

import escaque.store.rows.RowGroup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The next state of a database, in the making. Readers see none of it until it is committed. */
public final class Change {
  /** Lists of sources are merged up to this size, so that many imports leave few of them. */
  private static final long SMALL_LIST_BYTES = 256 << 10;

  private final Database before;
  private final StagingArea staging;
  private final List<DataFile> games;
  private final List<Manifest.SourceList> lists;
  private final Map<Integer, Integer> superseded;
  private List<IndexFile> index;
  private int lastSourceId;
  private int analysis;
  private int duplicateRule;

  Change(Database before, StagingArea staging) {
    Manifest manifest = before.manifest();
    this.before = before;
    this.staging = staging;
    games = new ArrayList<>(manifest.games());
    lists = new ArrayList<>(manifest.sources());
    superseded = new TreeMap<>(manifest.superseded());
    index = manifest.index();
    lastSourceId = manifest.lastSourceId();
    analysis = manifest.analysis();
    duplicateRule = manifest.duplicateRule();
  }

  public StagingArea staging() {
    return staging;
  }

  /** The database as it would be if the change were committed now. */
  public Database state() {
    return before.with(manifest(), staging.root());
  }

  /** The first of the ids that no source has ever had. */
  public int nextSourceId() {
    return lastSourceId + 1;
  }

  public void replaceFiles(List<DataFile> dropped, List<DataFile> added) {
    games.removeAll(new HashSet<>(dropped));
    games.addAll(added);
  }

  /** Rewrites the lists of sources that this touches. An id may be both removed and added. */
  public void replaceSources(BitSet removed, List<Source> added) throws IOException {
    Predicate<Manifest.SourceList> isRewritten =
        list ->
            list.file().bytes() < SMALL_LIST_BYTES
                || !removed.get(list.firstId(), list.lastId() + 1).isEmpty();
    List<Source> sources =
        new ArrayList<>(
            before.sourceLists().all(lists.stream().filter(isRewritten).toList(), staging.files()));
    lists.removeIf(isRewritten);
    sources.removeIf(source -> removed.get(source.id()));
    sources.addAll(added);
    added.forEach(source -> lastSourceId = Math.max(lastSourceId, source.id()));
    if (!sources.isEmpty()) {
      byte[] json = Json.MAPPER.writeValueAsBytes(sources);
      lists.add(
          before
              .sourceLists()
              .put(
                  staging.write(Layout.METADATA, "sources.json", out -> out.write(json)), sources));
    }
  }

  /**
   * For each source that is no longer shown, the id of its corrected version; it may be changed.
   */
  public Map<Integer, Integer> superseded() {
    return superseded;
  }

  public void setIndex(List<IndexFile> files) {
    index = List.copyOf(files);
  }

  /** Takes these in place of the row groups that have the same first id. */
  public void replaceRowGroups(List<RowGroup> changed) {
    Map<Long, RowGroup> byFirstId = new HashMap<>();
    changed.forEach(group -> byFirstId.put(group.firstId(), group));
    mapRowGroups(group -> byFirstId.getOrDefault(group.firstId(), group));
  }

  /** Starts the search for duplicates anew, by the present rule. */
  public void forgetDuplicates() {
    index = List.of();
    mapRowGroups(group -> group.withDuplicates(null));
    duplicateRule = Versions.DUPLICATE_RULE;
  }

  /** Records that every row has been made by the present analysis. */
  public void markRowsCurrent() {
    analysis = Versions.ANALYSIS;
  }

  Manifest manifest() {
    return new Manifest(
        Versions.FORMAT,
        staging.version(),
        analysis,
        duplicateRule,
        lastSourceId,
        games,
        lists,
        index,
        superseded,
        null);
  }

  private void mapRowGroups(UnaryOperator<RowGroup> change) {
    games.replaceAll(
        file ->
            new DataFile(file.file(), file.rowGroups().stream().map(change).toList(), file.lost()));
  }
}
