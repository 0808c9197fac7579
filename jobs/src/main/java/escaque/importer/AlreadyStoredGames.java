package escaque.importer;

import escaque.store.rows.GameFileWriter;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.schema.GameIds;
import escaque.store.table.Source;
import escaque.store.write.FileAssembly;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the games of a filtered import that an earlier import of the same text has stored. A
 * game's number is known only once the splits before it are counted, so this comes after the
 * replay.
 *
 * @param overlapped for each new source, the ids of those that may have its games
 * @param slices those that hold these sources
 */
record AlreadyStoredGames(Map<Integer, List<Integer>> overlapped, List<Slice> slices)
    implements FileAssembly.Omission {
  /** The last game of a shorter text may have been stored cut off, with or without a problem. */
  private record Completeness(int plies, boolean isSound) {
    static Completeness of(Rows rows) {
      return new Completeness(rows.values(Column.PLIES).integer(), rows.isSound());
    }

    boolean hasAllOf(Completeness other) {
      return plies >= other.plies && (isSound || !other.isSound);
    }
  }

  /** Null if nothing can be left out of these rows. */
  static @Nullable AlreadyStoredGames of(
      Slice rows,
      GameFileWriter.Shift shift,
      Map<Integer, List<Source>> overlapped,
      SourceSlices stored) {
    Map<Integer, List<Integer>> own = new HashMap<>();
    Set<Slice> slices = new LinkedHashSet<>();
    for (int id = rows.group().firstSource(); id <= rows.group().lastSource(); id++) {
      long first =
          id == rows.group().firstSource() ? GameIds.game(rows.firstId()) + shift.games() : 0;
      long last =
          id == rows.group().lastSource()
              ? GameIds.game(rows.lastId()) + shift.games()
              : GameIds.game(-1);
      for (Source source : overlapped.getOrDefault(id, List.of())) {
        own.computeIfAbsent(id, unused -> new ArrayList<>()).add(source.id());
        stored.of(source).stream()
            .filter(
                slice ->
                    slice.firstId() <= GameIds.of(source.id(), last)
                        && slice.lastId() >= GameIds.of(source.id(), first))
            .forEach(slices::add);
      }
    }
    return slices.isEmpty() ? null : new AlreadyStoredGames(own, List.copyOf(slices));
  }

  @Override
  public Predicate<Rows> in(Slice slice, GameFileWriter.Shift shift) throws IOException {
    Map<Long, Completeness> storedById = new HashMap<>();
    for (Slice stored : slices) {
      try (Rows rows = stored.open()) {
        while (rows.next()) {
          storedById.put(rows.id(), Completeness.of(rows));
        }
      }
    }
    return rows -> {
      long game = GameIds.game(rows.id()) + shift.games();
      Completeness arriving = Completeness.of(rows);
      return overlapped.getOrDefault(rows.sourceId(), List.of()).stream()
          .map(source -> storedById.get(GameIds.of(source, game)))
          .anyMatch(old -> old != null && old.hasAllOf(arriving));
    };
  }
}
