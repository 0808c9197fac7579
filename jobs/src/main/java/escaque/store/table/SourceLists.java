package escaque.store.table;

import escaque.store.rows.DatabaseFile;
import escaque.store.rows.FileSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads a database's lists of sources, each at most once. */
final class SourceLists {
  private final Map<String, List<Source>> byPath = new ConcurrentHashMap<>();

  /** In the order of import. */
  List<Source> all(List<Manifest.SourceList> lists, FileSource files) {
    return lists.stream()
        .flatMap(list -> read(list.file(), files).stream())
        .sorted(Comparator.comparingInt(Source::id))
        .toList();
  }

  /** Records what a file holds without reading it. */
  Manifest.SourceList put(DatabaseFile file, List<Source> sources) {
    byPath.put(file.path(), List.copyOf(sources));
    var ids = sources.stream().mapToInt(Source::id).summaryStatistics();
    return new Manifest.SourceList(file, ids.getMin(), ids.getMax());
  }

  private List<Source> read(DatabaseFile file, FileSource files) {
    return byPath.computeIfAbsent(
        file.path(),
        path -> {
          try (InputStream in = new BufferedInputStream(files.open(file))) {
            return List.of(Json.MAPPER.readValue(in, Source[].class));
          } catch (IOException e) {
            throw files.failure(file, e);
          }
        });
  }
}
