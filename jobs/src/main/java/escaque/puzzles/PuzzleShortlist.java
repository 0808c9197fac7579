package escaque.puzzles;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/** The best few candidates of each length, no two with the same position. */
final class PuzzleShortlist implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int count;
  private final TreeMap<Integer, HashMap<Long, PuzzleCandidate>> byLength = new TreeMap<>();

  PuzzleShortlist(int count) {
    this.count = count;
  }

  void add(PuzzleCandidate candidate) {
    HashMap<Long, PuzzleCandidate> held =
        byLength.computeIfAbsent(candidate.length(), length -> new HashMap<>());
    held.merge(candidate.placement(), candidate, BinaryOperator.minBy(PuzzleCandidate.BEST_FIRST));
    if (held.size() > 2 * kept()) {
      held.values().retainAll(Set.copyOf(best(held)));
    }
  }

  void addAll(PuzzleShortlist other) {
    other.byLength.values().forEach(held -> held.values().forEach(this::add));
  }

  /**
   * The puzzles, the shortest mates first. The lengths take turns, and no game gives a second
   * puzzle while another game has a first, since one would give the other away.
   */
  List<PuzzleCandidate> choose() {
    Map<Long, PuzzleCandidate> chosen = new HashMap<>();
    Set<Long> games = new HashSet<>();
    takeInTurns(chosen, candidate -> games.add(candidate.game().header().id()));
    takeInTurns(chosen, candidate -> true);
    return chosen.values().stream()
        .sorted(
            Comparator.comparingInt(PuzzleCandidate::length)
                .thenComparing(PuzzleCandidate.BEST_FIRST))
        .toList();
  }

  /** The longest mates are the rarest, so they choose first. */
  private void takeInTurns(Map<Long, PuzzleCandidate> chosen, Predicate<PuzzleCandidate> isFree) {
    Deque<Iterator<PuzzleCandidate>> turns = new ArrayDeque<>();
    byLength.descendingMap().values().forEach(held -> turns.add(best(held).iterator()));
    while (!turns.isEmpty() && chosen.size() < count) {
      Iterator<PuzzleCandidate> rest = turns.remove();
      while (rest.hasNext()) {
        PuzzleCandidate candidate = rest.next();
        if (!chosen.containsKey(candidate.placement()) && isFree.test(candidate)) {
          chosen.put(candidate.placement(), candidate);
          turns.add(rest);
          break;
        }
      }
    }
  }

  private List<PuzzleCandidate> best(Map<Long, PuzzleCandidate> held) {
    return held.values().stream().sorted(PuzzleCandidate.BEST_FIRST).limit(kept()).toList();
  }

  /** Enough to fill the worksheet even if other lengths have taken the best games. */
  private int kept() {
    return 2 * count;
  }
}
