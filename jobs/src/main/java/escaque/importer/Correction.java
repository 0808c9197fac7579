package escaque.importer;

import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Source;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells a corrected version of a file from another file that has the same name. It is corrected if
 * at least half of the old games can be recognised in it, and it has not both lost and gained games
 * elsewhere, as a download of someone's latest games does.
 *
 * @param pairs those whose rows lie in the same slices, which are then read only once
 */
record Correction(List<Slice> oldSlices, List<Slice> newSlices, List<Pair> pairs)
    implements Serializable {
  /** Larger sources are not compared, since one task holds some hashes of each game. */
  private static final long MAX_GAMES = 2_000_000;

  private static final int KEYS_PER_GAME = 5;
  private static final int NO_KEY = 0;

  /** With its tags, a game is known by this much of the start or of the end of its moves. */
  private static final int MOVE_CHARACTERS = 50;

  /** Games shorter than this are played again and again, so their moves alone show nothing. */
  private static final int TRAP_PLIES = 20;

  private static final List<Column> ROSTER =
      List.of(Column.WHITE, Column.BLACK, Column.EVENT, Column.DATE_TAG, Column.ROUND);

  /** A source, and a later one of the same name. */
  record Pair(Source old, Source next) implements Serializable {}

  static List<Correction> plan(List<Pair> pairs, SourceSlices slices) {
    Map<List<List<Slice>>, List<Pair>> bySlices =
        pairs.stream()
            .filter(pair -> Math.max(pair.old().games(), pair.next().games()) <= MAX_GAMES)
            .collect(
                Collectors.groupingBy(
                    pair -> List.of(slices.of(pair.old()), slices.of(pair.next()))));
    List<Correction> checks = new ArrayList<>();
    bySlices.forEach((both, own) -> checks.add(new Correction(both.get(0), both.get(1), own)));
    return checks;
  }

  long bytes() {
    return Slice.bytes(oldSlices) + Slice.bytes(newSlices);
  }

  /** The pairs in which the later source corrects the other. */
  List<Pair> confirmed() throws IOException {
    Map<Integer, long[]> olds = keys(pairs.stream().map(Pair::old).toList(), oldSlices, false);
    Map<Integer, long[]> nexts = keys(pairs.stream().map(Pair::next).toList(), newSlices, true);
    return pairs.stream()
        .filter(
            pair ->
                isCorrection(
                    pair,
                    Objects.requireNonNull(olds.get(pair.old().id())),
                    Objects.requireNonNull(nexts.get(pair.next().id()))))
        .toList();
  }

  private static boolean isCorrection(Pair pair, long[] oldKeys, long[] newKeys) {
    BitSet lost = unmatched(oldKeys, newKeys);
    if (oldKeys.length == 0 || 2 * lost.cardinality() > oldKeys.length / KEYS_PER_GAME) {
      return false;
    } else if (!pair.old().filters().equals(pair.next().filters())) {
      // A lost game may still be in the file, and only have failed the new filters.
      return lost.isEmpty() && newKeys.length >= oldKeys.length;
    }
    BitSet gained = unmatched(newKeys, oldKeys);
    // A game that was changed past recognition leaves another in its place.
    lost.andNot(gained);
    return gained.isEmpty() || lost.isEmpty();
  }

  /** The places of the games that share no key with any of the others. */
  private static BitSet unmatched(long[] keys, long[] others) {
    long[] sorted = others.clone();
    Arrays.sort(sorted);
    BitSet games = new BitSet();
    games.set(0, keys.length / KEYS_PER_GAME);
    for (int at = 0; at < keys.length; at++) {
      if (keys[at] != NO_KEY && Arrays.binarySearch(sorted, keys[at]) >= 0) {
        games.clear(at / KEYS_PER_GAME);
      }
    }
    return games;
  }

  private static Map<Integer, long[]> keys(List<Source> sources, List<Slice> slices, boolean areNew)
      throws IOException {
    Map<Integer, LongStream.Builder> builders = new HashMap<>();
    sources.forEach(source -> builders.put(source.id(), LongStream.builder()));
    for (Slice slice : slices) {
      try (Rows rows = slice.open()) {
        while (rows.next()) {
          LongStream.Builder own = builders.get(rows.sourceId());
          if (own != null) {
            addKeys(rows, areNew, own);
          }
        }
      }
    }
    Map<Integer, long[]> keys = new HashMap<>();
    builders.forEach((id, own) -> keys.put(id, own.build().toArray()));
    return keys;
  }

  private static void addKeys(Rows rows, boolean isNew, LongStream.Builder keys) {
    String moves = String.valueOf(rows.values(Column.MOVES).text());
    String start = Objects.toString(rows.values(Column.START_FEN).text(), "");
    List<String> tags =
        ROSTER.stream().map(column -> Objects.toString(rows.values(column).text(), "")).toList();
    // Puzzles and rematches may have the same tags and first moves, and differ only in these.
    List<Object> heading =
        List.of(
            tags,
            start,
            rows.values(Column.LINK_HASH).integerOr(0),
            rows.values(Column.TIME_OF_DAY).integerOr(0));
    boolean isShort = rows.values(Column.PLIES).integer() < TRAP_PLIES;
    keys.add(key(start + moves, isShort ? tags.get(0) : ""));
    keys.add(key(start + moves, isShort ? tags.get(1) : ""));
    keys.add(key(heading, StringUtils.left(moves, MOVE_CHARACTERS)));
    keys.add(key(heading, StringUtils.right(moves, MOVE_CHARACTERS)));
    // Of a bad game only the moves before its fault are known, so its tags have to do.
    keys.add(isNew || !rows.isSound() ? key(tags, "tags alone") : NO_KEY);
  }

  private static long key(Object one, Object other) {
    return (long) one.hashCode() << Integer.SIZE | Integer.toUnsignedLong(other.hashCode());
  }
}
