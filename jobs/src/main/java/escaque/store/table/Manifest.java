package escaque.store.table;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import escaque.store.fs.Folder;
import escaque.store.rows.DatabaseFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code escaque.json}: all that belongs to one state of a database.
 *
 * @param version rises with each commit
 * @param analysis the version of the reader and the analysis that made the rows
 * @param duplicateRule the version of the rule and the index by which copies were found
 * @param lastSourceId no id up to this is given again
 * @param superseded for each source that is no longer shown, the id of its corrected version
 * @param pending what a commit has yet to move and delete; null once that is done
 */
record Manifest(
    int format,
    long version,
    int analysis,
    int duplicateRule,
    int lastSourceId,
    List<DataFile> games,
    List<SourceList> sources,
    List<IndexFile> index,
    Map<Integer, Integer> superseded,
    @Nullable Pending pending) {
  static final String NAME = "escaque.json";
  static final Manifest EMPTY =
      new Manifest(
          Versions.FORMAT,
          0,
          Versions.ANALYSIS,
          Versions.DUPLICATE_RULE,
          0,
          List.of(),
          List.of(),
          List.of(),
          Map.of(),
          null);

  /** A file of {@link Source}s as JSON, whose ids lie in a range. */
  record SourceList(DatabaseFile file, int firstId, int lastId) {}

  /**
   * The end of a commit.
   *
   * @param staging the folder below which new files wait, under the names that they will have
   * @param dropped the files that no longer belong
   */
  record Pending(String staging, List<String> dropped) {}

  Manifest {
    games = List.copyOf(games);
    sources = List.copyOf(sources);
    index = List.copyOf(index);
    superseded = new TreeMap<>(superseded);
  }

  /** What {@link #NAME} holds, not yet known to be of this format; a missing node if no JSON. */
  static JsonNode readJson(Folder folder) throws IOException {
    try (InputStream in = new BufferedInputStream(folder.open(NAME).newStream())) {
      return Json.MAPPER.readTree(in);
    } catch (JacksonException e) {
      return Json.MAPPER.missingNode();
    }
  }

  /** Replaces the stored manifest in one step. */
  void write(Folder folder, String temporaryName) throws IOException {
    try (Folder.Draft draft = folder.draft(NAME, temporaryName)) {
      draft.out().write(Json.MAPPER.writeValueAsBytes(this));
      draft.publish();
    }
  }

  Manifest with(@Nullable Pending next) {
    return new Manifest(
        format,
        version,
        analysis,
        duplicateRule,
        lastSourceId,
        games,
        sources,
        index,
        superseded,
        next);
  }

  /** The files that can be made again from the games: the lists of copies, and their index. */
  Stream<DatabaseFile> duplicateFiles() {
    return Stream.concat(
        games.stream()
            .flatMap(file -> file.rowGroups().stream())
            .flatMap(group -> Stream.ofNullable(group.duplicates())),
        index.stream().map(IndexFile::file));
  }

  Set<String> paths() {
    return Stream.of(
            games.stream().map(DataFile::file),
            sources.stream().map(SourceList::file),
            duplicateFiles())
        .flatMap(Function.identity())
        .map(DatabaseFile::path)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
