package escaque.duplicates.rule;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds the copies among games that may be copies. Each game is anchored to the best identified
 * game that it matches, and of those with one anchor the richest is kept. A copy with few tags may
 * match two different games; it joins one of them, and never joins the two.
 *
 * <p>A collection may hold millions of Scholar's mates, so games are split by one key after
 * another, only the few that share every key are compared, and a game is only an int in between.
 */
public final class Lookalikes {
  private static final int FEW = 48;
  private static final int MOVES_LEVEL = Copy.FACTS;
  private static final int WHITE_LEVEL = MOVES_LEVEL + 1;
  private static final int EVENT_LEVEL = WHITE_LEVEL + 2;
  private static final int[] NO_KEY = {};

  private final IntFunction<Copy> copies;

  /** The games from the best identified on. A game's rank is its place here. */
  private final int[] byRank;

  /** For each rank, that of the best match found so far. */
  private final int[] anchors;

  private Lookalikes(int count, IntFunction<Copy> copies) {
    this.copies = copies;
    this.byRank = sorted(IntStream.range(0, count), game -> -copies.apply(game).identification());
    this.anchors = IntStream.range(0, count).toArray();
  }

  /**
   * Takes games by their number in the order of import, and gives for each the number of the copy
   * that is kept, which may be its own.
   */
  public static int[] fold(int count, IntFunction<Copy> copies) {
    Lookalikes games = new Lookalikes(count, copies);
    int[] all = games.anchors.clone();
    games.anchor(all, all, 0);
    int[] byAnchor = sorted(Arrays.stream(all), rank -> games.anchors[rank]);
    int[] kept = all.clone();
    for (int start = 0, end = 0; start < count; start = end) {
      while (end < count && games.anchors[byAnchor[end]] == games.anchors[byAnchor[start]]) {
        end++;
      }
      if (end - start > 1) {
        games.foldAnchored(
            Arrays.stream(byAnchor, start, end).map(rank -> games.byRank[rank]).toArray(), kept);
      }
    }
    return kept;
  }

  /** Games with one anchor may still contradict each other on a fact that the anchor lacks. */
  private void foldAnchored(int[] games, int[] kept) {
    int[] least = new int[Copy.FACTS];
    Arrays.fill(least, Integer.MAX_VALUE);
    for (int game : games) {
      Copy copy = copies.apply(game);
      Arrays.setAll(least, fact -> Math.min(least[fact], factOr(copy, fact, least[fact])));
    }
    Map<IntBuffer, Integer> keptByFacts = new HashMap<>();
    for (int game : sorted(Arrays.stream(games), one -> -copies.apply(one).field(Copy.RICHNESS))) {
      Copy copy = copies.apply(game);
      int[] facts = new int[Copy.FACTS];
      Arrays.setAll(facts, fact -> factOr(copy, fact, least[fact]));
      kept[game] = keptByFacts.computeIfAbsent(IntBuffer.wrap(facts), unused -> game);
    }
  }

  private static int factOr(Copy copy, int fact, int otherwise) {
    return copy.field(fact) == Copy.UNKNOWN ? otherwise : copy.field(fact);
  }

  /** Offers every candidate to every seeker that it might match. Both are ranks, in order. */
  private void anchor(int[] seekers, int[] candidates, int level) {
    if (level > EVENT_LEVEL || Math.min(seekers.length, candidates.length) <= FEW) {
      compare(seekers, candidates);
    } else if (level >= WHITE_LEVEL && level < EVENT_LEVEL) {
      splitByName(seekers, candidates, level);
    } else {
      Function<Copy, int[]> key = copy -> keyAt(level, copy);
      split(keyed(seekers, key), keyed(candidates, key), level);
    }
  }

  private static int[] keyAt(int level, Copy copy) {
    if (level == MOVES_LEVEL) {
      return new int[] {Long.hashCode(copy.fingerprint())};
    }
    int value =
        level < MOVES_LEVEL
            ? copy.field(level)
            : copy.outweighsEvent() ? Copy.UNKNOWN : copy.field(Copy.EVENT);
    return value == Copy.UNKNOWN ? NO_KEY : new int[] {value};
  }

  /** A few seekers at a time, so that each name is read once for many comparisons. */
  private void compare(int[] seekers, int[] candidates) {
    for (int start = 0; start < seekers.length && candidates.length > 0; start += FEW) {
      int[] few = Arrays.copyOfRange(seekers, start, Math.min(seekers.length, start + FEW));
      Copy[] seeking = Arrays.stream(few).mapToObj(this::copyAt).toArray(Copy[]::new);
      boolean isAnyOpen = true;
      for (int next = 0; isAnyOpen && next < candidates.length; next++) {
        int candidate = candidates[next];
        Copy offered = copyAt(candidate);
        isAnyOpen = false;
        for (int index = 0; index < few.length; index++) {
          if (candidate < anchors[few[index]]) {
            isAnyOpen = true;
            anchors[few[index]] = seeking[index].matches(offered) ? candidate : anchors[few[index]];
          }
        }
      }
    }
  }

  /** Either name may be the short form, whose rarest full word the other must have. */
  private void splitByName(int[] seekers, int[] candidates, int level) {
    int color = level - WHITE_LEVEL;
    Function<Copy, int[]> all =
        copy -> copy.name(color).words().stream().mapToInt(String::hashCode).distinct().toArray();
    Keyed seeking = keyed(seekers, all);
    Keyed offered = keyed(candidates, all);
    // Words that share a slot only seem commoner than they are.
    int[] uses = new int[seeking.entries.length + offered.entries.length + 1];
    for (Keyed side : List.of(seeking, offered)) {
      Arrays.stream(side.entries).forEach(entry -> uses[Math.floorMod(key(entry), uses.length)]++);
    }
    Function<Copy, int[]> rarest =
        copy ->
            copy.name(color).fullWords().stream()
                .min(
                    Comparator.comparingInt(
                        word -> uses[Math.floorMod(word.hashCode(), uses.length)]))
                .map(word -> new int[] {word.hashCode()})
                .orElse(NO_KEY);
    split(keyed(seekers, rarest), offered, level);
    split(seeking, keyed(candidates, rarest), level);
  }

  /** Pairs up the games that share a key. A game with no key is paired with all. */
  private void split(Keyed seekers, Keyed candidates, int level) {
    long[] own = seekers.entries;
    long[] others = candidates.entries;
    for (int start = 0, end = 0, from = 0; start < own.length; start = end) {
      int key = key(own[start]);
      end = endOf(key, own, start);
      while (from < others.length && key(others[from]) < key) {
        from++;
      }
      int to = endOf(key, others, from);
      // A game is often the only one with its key, and needs no offer of itself.
      if (to > from && (int) others[from] < (int) own[end - 1]) {
        anchor(ranks(own, start, end), ranks(others, from, to), level + 1);
      }
    }
    anchor(seekers.withKey, candidates.withoutKey, level + 1);
    anchor(seekers.withoutKey, candidates.all, level + 1);
  }

  /**
   * Some ranks, and their keys.
   *
   * @param entries a key above a rank for each key of each game, in order
   */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  private record Keyed(int[] all, long[] entries, int[] withKey, int[] withoutKey) {}

  private Keyed keyed(int[] ranks, Function<Copy, int[]> keysOf) {
    LongStream.Builder entries = LongStream.builder();
    IntStream.Builder withKey = IntStream.builder();
    IntStream.Builder withoutKey = IntStream.builder();
    for (int rank : ranks) {
      int[] keys = keysOf.apply(copyAt(rank));
      (keys.length == 0 ? withoutKey : withKey).add(rank);
      for (int key : keys) {
        entries.add(entry(key, rank));
      }
    }
    return new Keyed(
        ranks,
        entries.build().sorted().toArray(),
        withKey.build().toArray(),
        withoutKey.build().toArray());
  }

  private Copy copyAt(int rank) {
    return copies.apply(byRank[rank]);
  }

  /** Numbers in the order of their keys, and then in their own. */
  private static int[] sorted(IntStream numbers, IntUnaryOperator key) {
    return numbers
        .mapToLong(number -> entry(key.applyAsInt(number), number))
        .sorted()
        .mapToInt(entry -> (int) entry)
        .toArray();
  }

  private static long entry(int key, int number) {
    return (long) key << Integer.SIZE | number;
  }

  private static int key(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private static int endOf(int key, long[] entries, int from) {
    int end = from;
    while (end < entries.length && key(entries[end]) == key) {
      end++;
    }
    return end;
  }

  private static int[] ranks(long[] entries, int from, int to) {
    int[] ranks = new int[to - from];
    Arrays.setAll(ranks, index -> (int) entries[from + index]);
    return ranks;
  }
}
