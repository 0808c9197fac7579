package escaque.report.explorer;

import escaque.report.counter.CountGrid;
import escaque.report.counter.Counter;
import escaque.report.counter.CounterArray;
import escaque.report.counter.Counters;
import escaque.report.counter.GameGroup;
import escaque.report.game.ReportedGame;
import java.util.stream.IntStream;

/**
 * The games that reach each of the {@link ExplorerPositions}, and that play each of their moves.
 *
 * @param moves for each move, the games with each outcome, and then their ratings
 */
public record ExplorerCounters(
    CounterArray<GameGroup> positions, CountGrid moves, LatestDates lastPlayed)
    implements Counters {
  static final int RATED = ReportedGame.UNFINISHED + 1;
  static final int RATING_SUM = RATED + 1;

  /** The latest of the {@link Dates} given for each move. */
  static final class LatestDates implements Counter {
    private static final long serialVersionUID = 1L;

    private final int[] dates;

    LatestDates(int moves) {
      dates = new int[moves];
    }

    void add(int move, int date) {
      dates[move] = Math.max(dates[move], date);
    }

    int at(int move) {
      return dates[move];
    }

    @Override
    public void merge(Counter other) {
      for (int move = 0; move < dates.length; move++) {
        add(move, ((LatestDates) other).dates[move]);
      }
    }
  }

  public ExplorerCounters(ExplorerPositions positions) {
    this(
        new CounterArray<>(),
        new CountGrid(positions.moveCount(), RATING_SUM + 1),
        new LatestDates(positions.moveCount()));
  }

  void addMove(int move, ReportedGame game) {
    moves.add(move, game.outcome());
    moves.add(move, RATED, Integer.signum(game.level()));
    moves.add(move, RATING_SUM, game.level());
    lastPlayed.add(move, game.date());
  }

  long gamesWith(int move) {
    return IntStream.range(0, RATED).mapToLong(outcome -> moves.at(move, outcome)).sum();
  }
}
