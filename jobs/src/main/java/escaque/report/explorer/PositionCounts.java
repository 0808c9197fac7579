package escaque.report.explorer;

import escaque.report.figures.Numbers;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every game's visits to the candidate positions, by the move that it played there. */
public final class PositionCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  /** A move's counters: the move, the games with each of the four outcomes, and their ratings. */
  private static final int OUTCOMES = 1;

  private static final int RATED = 5;
  private static final int RATING_SUM = 6;
  private static final int WIDTH = 7;

  private final long[][] bySlot = new long[Candidates.SLOTS][];
  private final transient long[] lastVisitor = new long[Candidates.SLOTS];
  private transient long game;

  /** A move from a position; move 0 stands for the games that go no further. */
  record Exit(
      int move, long losses, long draws, long wins, long unfinished, @Nullable Long rating) {
    long games() {
      return wins + draws + losses + unfinished;
    }
  }

  /** A game that repeats a position counts there once, with the move that it first played. */
  public void add(FirstMoves games, Candidates candidates) {
    games.walk(
        candidates::mayHave,
        (key, occupied, ply, move, head) -> {
          game += ply == 0 ? 1 : 0;
          int slot = candidates.slotOf(key);
          if (slot != Candidates.ABSENT && lastVisitor[slot] != game) {
            lastVisitor[slot] = game;
            int at = placeOf(slot, move);
            long[] counters = bySlot[slot];
            counters[at + OUTCOMES + FirstMoves.outcome(head)]++;
            counters[at + RATED] += FirstMoves.rating(head) > 0 ? 1 : 0;
            counters[at + RATING_SUM] += FirstMoves.rating(head);
          }
        });
  }

  public PositionCounts merge(PositionCounts other) {
    for (int slot = 0; slot < bySlot.length; slot++) {
      long[] theirs = other.bySlot[slot];
      for (int from = 0; theirs != null && from < theirs.length; from += WIDTH) {
        int at = placeOf(slot, (int) theirs[from]);
        for (int field = OUTCOMES; field < WIDTH; field++) {
          bySlot[slot][at + field] += theirs[from + field];
        }
      }
    }
    return this;
  }

  List<Exit> exits(int slot) {
    List<Exit> exits = new ArrayList<>();
    long[] counters = bySlot[slot];
    for (int at = 0; counters != null && at < counters.length; at += WIDTH) {
      exits.add(
          new Exit(
              (int) counters[at],
              counters[at + OUTCOMES],
              counters[at + OUTCOMES + 1],
              counters[at + OUTCOMES + 2],
              counters[at + OUTCOMES + 3],
              Numbers.mean(counters[at + RATING_SUM], counters[at + RATED])));
    }
    return exits;
  }

  /** Common moves are met early, so they come first in the search. */
  private int placeOf(int slot, int move) {
    long[] counters = bySlot[slot] == null ? new long[0] : bySlot[slot];
    int at = 0;
    while (at < counters.length && counters[at] != move) {
      at += WIDTH;
    }
    if (at == counters.length) {
      bySlot[slot] = Arrays.copyOf(counters, at + WIDTH);
      bySlot[slot][at] = move;
    }
    return at;
  }
}
