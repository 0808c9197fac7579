package escaque.importer;

import escaque.importer.Holdings.Held;
import escaque.importer.Triage.Arrival;
import escaque.input.Input;
import escaque.store.table.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files that become visible together, by one rename.
 *
 * @param volume the one to rewrite, where the files' shorter selves are; null for a new one
 */
record Batch(@Nullable String volume, List<Entry> entries) {
  /**
   * A file and the id that it gets.
   *
   * @param outgrown the sources that it supersedes, the longest first
   */
  record Entry(int id, Input input, Survey survey, List<Source> outgrown) {}

  /** New files share a volume up to this many stored bytes; a grown one stays in its own. */
  static List<Batch> of(List<Arrival> arrivals, Holdings holdings, long volumeBytes) {
    List<Batch> batches = new ArrayList<>();
    Map<String, Batch> rewrites = new HashMap<>();
    Set<Integer> claimed = new HashSet<>();
    int id = holdings.lastId();
    Batch fresh = new Batch(null, new ArrayList<>());
    long freshBytes = 0;
    for (Arrival arrival : arrivals) {
      // Two files may go on from one source in different ways; the first replaces it.
      List<Held> outgrown = new ArrayList<>(holdings.outgrownBy(arrival.survey()));
      outgrown.removeIf(held -> !claimed.add(held.source().id()));
      Batch batch;
      if (outgrown.isEmpty()) {
        freshBytes += arrival.input().size();
        if (freshBytes > volumeBytes) {
          fresh = new Batch(null, new ArrayList<>());
          freshBytes = arrival.input().size();
        }
        batch = fresh;
      } else {
        batch =
            rewrites.computeIfAbsent(
                outgrown.get(0).volume(), volume -> new Batch(volume, new ArrayList<>()));
      }
      if (batch.entries.isEmpty()) {
        batches.add(batch);
      }
      List<Source> sources = outgrown.stream().map(Held::source).toList();
      batch.entries.add(new Entry(++id, arrival.input(), arrival.survey(), sources));
    }
    return batches;
  }
}
