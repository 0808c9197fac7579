package escaque.report.explorer;

import escaque.report.figures.Numbers;
import escaque.text.Words;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every game's visits to the candidate positions, by the move that it played there. */
public final class PositionCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * An exit's counters: its slot and move, where it leads, the games with each outcome, and their
   * ratings.
   */
  private static final int DESTINATION = 1;

  private static final int OUTCOMES = 2;
  private static final int RATED = 6;
  private static final int RATING_SUM = 7;
  private static final int WIDTH = 8;

  private static final int NOT_YET_KNOWN = Candidates.ABSENT - 1;

  private long[] counters = new long[WIDTH];
  private int end = WIDTH;

  /** A hash table of where each exit's counters start; the first are never used, so 0 is free. */
  private int[] starts = new int[2];

  /** A move from a position; move 0 stands for the games that go no further. */
  record Exit(
      int slot,
      int move,
      long losses,
      long draws,
      long wins,
      long unfinished,
      @Nullable Long rating) {
    long games() {
      return wins + draws + losses + unfinished;
    }
  }

  /** Counts a game that plays a move in the position of a slot, and returns that exit. */
  int add(int slot, int move, Beginning game) {
    int at = startOf((long) slot << Integer.SIZE | move);
    counters[at + OUTCOMES + game.outcome()]++;
    counters[at + RATED] += Integer.signum(game.rating());
    counters[at + RATING_SUM] += game.rating();
    return at;
  }

  boolean knowsDestination(int exit) {
    return destination(exit) != NOT_YET_KNOWN;
  }

  /** The slot of the position after an exit's move. */
  int destination(int exit) {
    return (int) counters[exit + DESTINATION];
  }

  void setDestination(int exit, int slot) {
    counters[exit + DESTINATION] = slot;
  }

  public PositionCounts merge(PositionCounts other) {
    for (int from = WIDTH; from < other.end; from += WIDTH) {
      int at = startOf(other.counters[from]);
      for (int field = OUTCOMES; field < WIDTH; field++) {
        counters[at + field] += other.counters[from + field];
      }
    }
    return this;
  }

  Map<Integer, List<Exit>> exitsBySlot() {
    return IntStream.range(1, end / WIDTH)
        .mapToObj(number -> exitAt(number * WIDTH))
        .collect(Collectors.groupingBy(Exit::slot));
  }

  private Exit exitAt(int at) {
    return new Exit(
        (int) (counters[at] >>> Integer.SIZE),
        (int) counters[at],
        counters[at + OUTCOMES],
        counters[at + OUTCOMES + 1],
        counters[at + OUTCOMES + 2],
        counters[at + OUTCOMES + 3],
        Numbers.mean(counters[at + RATING_SUM], counters[at + RATED]));
  }

  private int startOf(long exit) {
    int start = starts[probe(exit)];
    return start != 0 ? start : enter(exit);
  }

  private int probe(long exit) {
    int place = Words.slot(exit, Integer.numberOfTrailingZeros(starts.length));
    while (starts[place] != 0 && counters[starts[place]] != exit) {
      place = (place + 1) & (starts.length - 1);
    }
    return place;
  }

  private int enter(long exit) {
    if (end == counters.length) {
      counters = Arrays.copyOf(counters, 2 * end);
      starts = new int[2 * starts.length];
      for (int at = WIDTH; at < end; at += WIDTH) {
        starts[probe(counters[at])] = at;
      }
    }
    counters[end] = exit;
    counters[end + DESTINATION] = NOT_YET_KNOWN;
    starts[probe(exit)] = end;
    end += WIDTH;
    return end - WIDTH;
  }
}
