package escaque.importer;

import escaque.importer.Batch.Entry;
import escaque.importer.Reading.Piece;
import escaque.importer.Reading.Tally;
import escaque.importer.Reading.Written;
import escaque.pgn.ReadOptions;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Digest;
import escaque.store.table.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The driver's side of an import: it numbers the games of each part and commits each batch. */
record Assembly(
    DatabaseWriter database, Source.Naming naming, ReadOptions options, Summary summary) {
  /** Takes one written part for each list of pieces. */
  void commit(Batch batch, List<List<Piece>> parts, Supplier<Written> results) throws IOException {
    Map<Integer, Tally> tallies = new HashMap<>();
    try (DatabaseWriter.Change change = start(batch)) {
      for (List<Piece> pieces : parts) {
        Written written = results.get();
        // Only a part with a single piece can start in the middle of a file.
        Tally before = tallies.getOrDefault(pieces.get(0).sourceId(), Tally.EMPTY);
        change.append(written.file(), before.extent());
        for (int index = 0; index < pieces.size(); index++) {
          tallies.merge(pieces.get(index).sourceId(), written.tallies().get(index), Tally::plus);
        }
      }
      Map<Entry, Source> added = new LinkedHashMap<>();
      for (Entry entry : batch.entries()) {
        Tally tally = tallies.getOrDefault(entry.id(), Tally.EMPTY);
        if (tally.extent().games() == 0) {
          summary.hasNoGames(entry.input(), tally.extent().damage());
        } else {
          added.put(entry, source(entry, tally));
        }
      }
      change.commit(new ArrayList<>(added.values()));
      added.forEach((entry, source) -> summary.added(source, entry.outgrown()));
    }
  }

  /** Takes the parts that the legs of one piece have become. */
  void commitLegs(Batch batch, Piece piece, List<Written> legs) throws IOException {
    commit(batch, Collections.nCopies(legs.size(), List.of(piece)), legs.iterator()::next);
  }

  /** All but the longest of a file's shorter selves can go first: their games are in that one. */
  private DatabaseWriter.Change start(Batch batch) throws IOException {
    if (batch.volume() == null) {
      return database.add();
    }
    Set<Integer> longest = new HashSet<>();
    Set<Integer> shorter = new HashSet<>();
    for (Entry entry : batch.entries()) {
      longest.add(entry.outgrown().get(0).id());
      entry.outgrown().stream().skip(1).forEach(source -> shorter.add(source.id()));
    }
    database.remove(shorter);
    return database.rewrite(batch.volume(), longest);
  }

  private Source source(Entry entry, Tally tally) {
    Map<String, Long> counts = new LinkedHashMap<>();
    tally.statuses().forEach((status, games) -> counts.put(status.id(), games));
    Digest whole = tally.survey().whole();
    Set<Digest> earlier = new LinkedHashSet<>(entry.survey().prefixes());
    entry.outgrown().forEach(source -> earlier.addAll(source.content().earlier()));
    earlier.remove(whole);
    return new Source(
        entry.id(),
        entry.input().name(),
        counts,
        tally.extent().damage(),
        naming,
        options,
        new Source.Content(entry.survey().head(), whole, List.copyOf(earlier)));
  }
}
