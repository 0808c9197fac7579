package escaque.duplicates.rule;

import escaque.rules.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds the copies that have a fault, among the games that {@link Lookalikes} has kept apart. Every
 * two copies that end up as one game have been judged as a pair, so no chain of slips joins two
 * games.
 */
public final class NearCopies {
  /** Where the same players start more games than this alike, their moves identify nothing. */
  private static final int FEW = 48;

  private static final Comparator<Game> BEST_FIRST =
      Comparator.<Game>comparingInt(game -> -game.kept.field(Copy.PLIES))
          .thenComparing(game -> game.kept.isLostByLastMover())
          .thenComparingInt(game -> -game.kept.field(Copy.RICHNESS))
          .thenComparingInt(game -> game.number);

  /** Takes two games by their numbers. */
  public interface Pairs {
    void add(int one, int other);
  }

  /** A kept copy and its number, with those of its game's copies that differ in their tags. */
  private record Game(int number, Copy kept, List<Copy> copies) {
    NearMatch match(Game other) {
      NearMatch best = NearMatch.DIFFERENT;
      NearMatch worst = NearMatch.ONE_GAME;
      for (Copy own : copies) {
        for (Copy its : other.copies) {
          NearMatch match = NearMatch.of(own, its);
          best = match.compareTo(best) > 0 ? match : best;
          worst = match.compareTo(worst) < 0 ? match : worst;
        }
      }
      return best == worst ? best : NearMatch.DOUBTFUL;
    }
  }

  private NearCopies() {}

  /** Takes and changes the answer of {@link Lookalikes#fold}. */
  public static void fold(int[] kept, IntFunction<Copy> copies) {
    Map<Integer, Integer> moved = new HashMap<>();
    forEachGroup(
        kept,
        copies,
        games -> {
          List<Game> staying = new ArrayList<>();
          for (Game game : games) {
            List<Game> same =
                staying.stream().filter(one -> one.match(game) == NearMatch.ONE_GAME).toList();
            if (same.size() == 1) {
              same.get(0).copies.addAll(game.copies);
              moved.put(game.number, same.get(0).number);
            } else {
              staying.add(game);
            }
          }
        });
    if (!moved.isEmpty()) {
      Arrays.setAll(kept, game -> moved.getOrDefault(kept[game], kept[game]));
    }
  }

  /** Gives the pairs of kept copies that may yet be one game, the better copy first. */
  public static void doubtful(int[] kept, IntFunction<Copy> copies, Pairs pairs) {
    forEachGroup(
        kept,
        copies,
        games -> {
          for (int one = 0; one < games.size(); one++) {
            for (Game other : games.subList(one + 1, games.size())) {
              if (games.get(one).match(other) != NearMatch.DIFFERENT) {
                pairs.add(games.get(one).number, other.number);
              }
            }
          }
        });
  }

  /** Hands out the games that are to be compared with each other, a few at a time. */
  private static void forEachGroup(
      int[] kept, IntFunction<Copy> copies, Consumer<List<Game>> action) {
    int[] longGames =
        IntStream.range(0, kept.length)
            .filter(
                game ->
                    kept[game] == game
                        && copies.apply(game).field(Copy.PLIES) >= NearMatch.MIN_PLIES)
            .toArray();
    if (longGames.length < 2) {
      return;
    }
    IntUnaryOperator key = game -> longGames.length <= FEW ? 0 : keyOf(copies.apply(game));
    long[] byKey =
        Arrays.stream(longGames)
            .mapToLong(game -> pair(key.applyAsInt(game), game))
            .sorted()
            .toArray();
    long[] byKept =
        IntStream.range(0, kept.length)
            .mapToLong(game -> pair(kept[game], game))
            .sorted()
            .toArray();
    for (int start = 0, end = 0; start < byKey.length; start = end) {
      while (end < byKey.length && first(byKey[end]) == first(byKey[start])) {
        end++;
      }
      if (end - start > 1 && end - start <= FEW) {
        action.accept(
            Arrays.stream(byKey, start, end)
                .mapToObj(entry -> game((int) entry, byKept, copies))
                .filter(game -> game.copies.size() <= FEW)
                .sorted(BEST_FIRST)
                .toList());
      }
    }
  }

  /** It stops gathering copies once they are too many to compare. */
  private static Game game(int number, long[] byKept, IntFunction<Copy> copies) {
    List<Copy> distinct = new ArrayList<>();
    int found = Arrays.binarySearch(byKept, pair(number, 0));
    int at = found < 0 ? ~found : found;
    for (; at < byKept.length && first(byKept[at]) == number && distinct.size() <= FEW; at++) {
      Copy copy = copies.apply((int) byKept[at]);
      if (distinct.stream().noneMatch(copy::isSameAs)) {
        distinct.add(copy);
      }
    }
    return new Game(number, copies.apply(number), distinct);
  }

  private static int keyOf(Copy copy) {
    return Objects.hash(
        copy.name(Color.WHITE).surname(), copy.name(Color.BLACK).surname(), copy.field(Copy.LINK));
  }

  private static long pair(int first, int second) {
    return (long) first << Integer.SIZE | second;
  }

  private static int first(long pair) {
    return (int) (pair >> Integer.SIZE);
  }
}
