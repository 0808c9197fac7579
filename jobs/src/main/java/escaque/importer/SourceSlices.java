package escaque.importer;

import escaque.store.rows.Slice;
import escaque.store.schema.GameIds;
import escaque.store.table.Database;
import escaque.store.table.Source;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the slices of one source after another. */
final class SourceSlices {
  private final NavigableMap<Long, Slice> byLastId = new TreeMap<>();

  SourceSlices(Database database) {
    database.slices().forEach(slice -> byLastId.put(slice.lastId(), slice));
  }

  /** In order. They may have other sources' rows too. */
  List<Slice> of(Source source) {
    return byLastId.tailMap(GameIds.of(source.id(), 0)).values().stream()
        .takeWhile(slice -> slice.group().firstSource() <= source.id())
        .toList();
  }
}
