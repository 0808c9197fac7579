package escaque.rules.descriptive;

import escaque.rules.DescriptiveResolver;
import escaque.rules.HomeWings;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the moves that a line of a descriptive score means. Old books leave out checks and
 * qualifiers, so several moves may fit one text; all are followed until the score rules them out.
 */
public final class LineSearch {
  /**
   * The best reading of a line.
   *
   * @param moves the moves that replay, which are fewer than were written if every reading fails
   * @param fork the index of the move at which another whole reading, as good, parts from it; or -1
   * @param rival that reading's move there
   */
  @SuppressWarnings("ArrayRecordComponent") // Lines are never compared.
  public record Line(int[] moves, int fork, int rival) {}

  /** Games need a handful of readings at once; the bounds keep the time linear in any text. */
  private static final int MAX_READINGS = 256;

  private static final int PLIES_OF_A_GAME = 1000;
  private static final int MAX_READINGS_BEYOND_A_GAME = 4;

  /** Of the readings that reach one position, a second shows that the score is ambiguous. */
  private static final int READINGS_OF_A_POSITION = 2;

  private record Step(int move, @Nullable Step previous) {}

  /** How many moves of a reading contradict each of the two ways to name a piece by its wing. */
  private record WingDoubts(int byNearness, int byHome) {
    /** A book keeps to one way. */
    int count() {
      return Math.min(byNearness, byHome);
    }

    WingDoubts after(Reading reading, int written, int move) {
      if (!WrittenMove.isDescriptive(written)) {
        return this;
      }
      return new WingDoubts(
          byNearness
              + (DescriptiveResolver.fitsByNearness(reading.position(), written, move) ? 0 : 1),
          byHome + (DescriptiveResolver.fitsByHome(written, move, reading.homes()) ? 0 : 1));
    }
  }

  /** One way to read the line so far. Each ply at which several moves fit is a guess. */
  private record Reading(
      Position position,
      HomeWings homes,
      @Nullable Step last,
      int falseMarks,
      int missingChecks,
      WingDoubts wings,
      int guesses) {}

  private static final Comparator<Reading> BEST_FIRST =
      Comparator.comparingInt(Reading::falseMarks)
          .thenComparingInt(Reading::missingChecks)
          .thenComparingInt(reading -> reading.wings().count())
          .thenComparingInt(reading -> reading.wings().byNearness())
          .thenComparingInt(Reading::guesses);

  private final Notation notation;
  private final boolean marksChecks;

  private LineSearch(int[] written, Notation notation) {
    this.notation = notation;
    this.marksChecks =
        Arrays.stream(written)
            .anyMatch(move -> WrittenMove.checkMark(move) == WrittenMove.CHECK_MARK);
  }

  /** Reads {@link WrittenMove}s of any form from an index on, up to the first that is none. */
  public static Line find(Position start, int[] written, int from, Notation notation) {
    LineSearch search = new LineSearch(written, notation);
    List<Reading> readings =
        List.of(new Reading(start, HomeWings.of(start), null, 0, 0, new WingDoubts(0, 0), 0));
    int ply = from;
    for (; ply < written.length && written[ply] != WrittenMove.NONE; ply++) {
      int room = ply < PLIES_OF_A_GAME ? MAX_READINGS : MAX_READINGS_BEYOND_A_GAME;
      List<Reading> next = best(search.extend(readings, written[ply]), room);
      if (next.isEmpty()) {
        break;
      }
      readings = next;
    }
    Reading best = readings.get(0);
    int[] moves = moves(best, ply - from);
    Reading rival =
        readings.stream().skip(1).filter(one -> isRival(one, best)).findFirst().orElse(null);
    if (ply < written.length || rival == null) {
      return new Line(moves, -1, Move.NONE);
    }
    int[] others = moves(rival, moves.length);
    int fork = Arrays.mismatch(moves, others);
    return new Line(moves, fork, others[fork]);
  }

  /** An unmarked check speaks against a reading only if the best one has every check marked. */
  private static boolean isRival(Reading second, Reading best) {
    return second.falseMarks() == best.falseMarks()
        && second.wings().count() <= best.wings().count()
        && (best.missingChecks() > 0 || second.missingChecks() == 0);
  }

  private List<Reading> extend(List<Reading> readings, int written) {
    List<Reading> longer = new ArrayList<>();
    for (Reading reading : readings) {
      List<Integer> moves = fitting(reading, written);
      for (int move : moves) {
        Position after = reading.position().copy();
        boolean isUnmarked =
            Move.isCheck(after.play(move)) && WrittenMove.checkMark(written) == WrittenMove.NO_MARK;
        longer.add(
            new Reading(
                after,
                reading.homes().after(move),
                new Step(move, reading.last()),
                reading.falseMarks() + (WrittenMove.hasFalseCheckMark(written, after) ? 1 : 0),
                reading.missingChecks() + (marksChecks && isUnmarked ? 1 : 0),
                reading.wings().after(reading, written, move),
                reading.guesses() + (moves.size() > 1 ? 1 : 0)));
      }
    }
    return longer;
  }

  private List<Integer> fitting(Reading reading, int written) {
    if (WrittenMove.isDescriptive(written)) {
      return DescriptiveResolver.readings(reading.position(), written, notation, reading.homes());
    }
    int move = MoveResolver.resolve(reading.position(), written, notation);
    return move == Move.NONE ? List.of() : List.of(move);
  }

  private static List<Reading> best(List<Reading> readings, int room) {
    if (readings.size() < 2) {
      return readings;
    }
    readings.sort(BEST_FIRST);
    Map<Long, Integer> arrivals = new HashMap<>();
    List<Reading> kept = new ArrayList<>();
    for (Reading reading : readings) {
      long state = reading.position().hash() + reading.homes().hashCode();
      if (kept.size() < room && arrivals.merge(state, 1, Integer::sum) <= READINGS_OF_A_POSITION) {
        kept.add(reading);
      }
    }
    return kept;
  }

  private static int[] moves(Reading reading, int count) {
    int[] moves = new int[count];
    int index = count;
    for (Step step = reading.last(); step != null; step = step.previous()) {
      moves[--index] = step.move();
    }
    return moves;
  }
}
