package escaque.duplicates.index;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Finds the clusters of games that a change can affect: each game that arrives or leaves, those
 * that it may match, those that they may match, and so on. No game matches one of another cluster.
 */
final class Clusters {
  /** In the low bits of an entry's id: the game is indexed already, and stays. */
  static final int STAYS = 0;

  static final int ARRIVES = 1;
  static final int LEAVES = 2;
  static final int STATE_BITS = 2;

  /**
   * Past this many comparisons for each game with the same moves, they all count as one cluster.
   */
  private static final int COMPARISONS_PER_GAME = 512;

  private final LongPairs entries;
  private final LongPairs candidates = new LongPairs();
  private final BitSet taken = new BitSet();
  private int[] cluster = new int[16];
  private int size;

  /** The entries with the same moves that are being looked at; those with a link come last. */
  private int start;

  private int firstLinked;
  private int end;

  private Clusters(LongPairs entries) {
    this.entries = entries;
  }

  /**
   * Takes sorted pairs of a key and an id with its state. Gives pairs of the id of each game that
   * stays in a cluster of two or more, and a number for its cluster.
   */
  static LongPairs among(LongPairs entries) {
    Clusters clusters = new Clusters(entries);
    while (clusters.nextMoves()) {
      if (clusters.end - clusters.start > 1) {
        clusters.findInGroup();
      }
    }
    return clusters.candidates;
  }

  static int state(long idWithState) {
    return (int) idWithState & ((1 << STATE_BITS) - 1);
  }

  private boolean nextMoves() {
    start = end;
    firstLinked = start;
    while (end < entries.size()
        && CopyKey.moves(entries.first(end)) == CopyKey.moves(entries.first(start))) {
      firstLinked += CopyKey.hasLink(entries.first(end++)) ? 0 : 1;
    }
    return end > start;
  }

  private void findInGroup() {
    LongPairs found = new LongPairs();
    long comparisonsLeft = (long) COMPARISONS_PER_GAME * (end - start);
    for (int seed = start; seed < end; seed++) {
      if (taken.get(seed) || state(entries.second(seed)) == STAYS) {
        continue;
      }
      size = 0;
      take(seed);
      for (int member = 0; member < size; member++) {
        comparisonsLeft -= takeMatchesOf(cluster[member]);
        if (comparisonsLeft < 0) {
          IntStream.range(start, end).forEach(entry -> report(entry, start, candidates));
          return;
        }
      }
      for (int member = 0; size > 1 && member < size; member++) {
        report(cluster[member], seed, found);
      }
    }
    candidates.addAll(found);
  }

  /** Returns how many entries it looked at. */
  private int takeMatchesOf(int entry) {
    long key = entries.first(entry);
    int from = entry < firstLinked ? firstLinked : entry;
    int to = entry < firstLinked ? end : entry;
    while (from > firstLinked && CopyKey.haveSameLink(key, entries.first(from - 1))) {
      from--;
    }
    while (to < end && CopyKey.haveSameLink(key, entries.first(to))) {
      to++;
    }
    return takeMatches(key, start, firstLinked) + takeMatches(key, from, to);
  }

  private int takeMatches(long key, int from, int to) {
    for (int other = from; other < to; other++) {
      if (CopyKey.mayMatch(key, entries.first(other)) && !taken.get(other)) {
        take(other);
      }
    }
    return to - from;
  }

  private void take(int entry) {
    taken.set(entry);
    cluster = size < cluster.length ? cluster : Arrays.copyOf(cluster, 2 * size);
    cluster[size++] = entry;
  }

  private void report(int entry, int seed, LongPairs to) {
    if (state(entries.second(entry)) != LEAVES) {
      to.add(entries.second(entry) >>> STATE_BITS, entries.second(seed) >>> STATE_BITS);
    }
  }
}
