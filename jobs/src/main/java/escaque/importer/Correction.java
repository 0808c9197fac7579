package escaque.importer;

import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells a corrected version of a file from another file that has the same name. It is corrected if
 * at least half of the old games can be recognised in it, and it has not both lost and gained games
 * elsewhere, as a download of someone's latest games does.
 */
record Correction(int oldId, List<Slice> oldSlices, int newId, List<Slice> newSlices)
    implements Serializable {
  /** Larger sources are not compared, since one task holds some hashes of each game. */
  static final long MAX_GAMES = 2_000_000;

  private static final int KEYS_PER_GAME = 5;
  private static final int NO_KEY = 0;

  /** With its tags, a game is known by this much of the start or of the end of its moves. */
  private static final int MOVE_CHARACTERS = 50;

  /** Games shorter than this are played again and again, so their moves alone show nothing. */
  private static final int TRAP_PLIES = 20;

  private static final List<Column> ROSTER =
      List.of(Column.WHITE, Column.BLACK, Column.EVENT, Column.DATE_TAG, Column.ROUND);

  long bytes() {
    return Slice.bytes(oldSlices) + Slice.bytes(newSlices);
  }

  boolean isCorrection() throws IOException {
    long[] oldKeys = keys(oldId, oldSlices);
    long[] newKeys = keys(newId, newSlices);
    BitSet lost = unmatched(oldKeys, newKeys);
    BitSet gained = unmatched(newKeys, oldKeys);
    if (2 * lost.cardinality() > oldKeys.length / KEYS_PER_GAME) {
      return false;
    }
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

  private long[] keys(int sourceId, List<Slice> slices) throws IOException {
    LongStream.Builder keys = LongStream.builder();
    for (Slice slice : slices) {
      try (Rows rows = slice.open()) {
        while (rows.next() && rows.sourceId() <= sourceId) {
          if (rows.sourceId() == sourceId) {
            addKeys(rows, keys);
          }
        }
      }
    }
    return keys.build().toArray();
  }

  private void addKeys(Rows rows, LongStream.Builder keys) {
    String moves = String.valueOf(rows.values(Column.MOVES).text());
    List<String> tags =
        ROSTER.stream().map(column -> Objects.toString(rows.values(column).text(), "")).toList();
    boolean isShort = rows.values(Column.PLIES).integer() < TRAP_PLIES;
    keys.add(key(moves, isShort ? tags.get(0) : ""));
    keys.add(key(moves, isShort ? tags.get(1) : ""));
    keys.add(key(tags, StringUtils.left(moves, MOVE_CHARACTERS)));
    keys.add(key(tags, StringUtils.right(moves, MOVE_CHARACTERS)));
    // Of a bad game only the moves before its fault are known, so its tags have to do.
    keys.add(rows.sourceId() == newId || !rows.isSound() ? key(tags, "tags alone") : NO_KEY);
  }

  private static long key(Object one, Object other) {
    return (long) one.hashCode() << Integer.SIZE | Integer.toUnsignedLong(other.hashCode());
  }
}
