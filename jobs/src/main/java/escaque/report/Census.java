package escaque.report;

import escaque.problem.Status;
import escaque.report.counter.Counters;
import escaque.report.counter.Sum;
import escaque.report.counter.Timeline;
import escaque.report.event.SingleEvent;
import escaque.report.game.Period;
import escaque.report.game.ReportedRow;

/**
 * What a first, light pass finds out about the chosen games, so that the next know what to keep.
 */
record Census(Sum counted, Sum withProblems, Timeline timeline, SingleEvent event)
    implements Counters {
  /** Trends go by month if the games span at most this many. */
  private static final int FEW_MONTHS = 18;

  /**
   * Twice as long a span goes by month too if a month has this many games, and is not mere noise.
   */
  private static final int GAMES_A_MONTH = 50;

  Census() {
    this(new Sum(), new Sum(), new Timeline(), new SingleEvent());
  }

  void add(ReportedRow row, boolean counts) {
    withProblems.add(row.status() == Status.VALID ? 0 : 1);
    if (counts) {
      counted.add(1);
      timeline.add(row.readDate());
      event.add(row);
    }
  }

  Period trend() {
    long months = Math.min(2 * FEW_MONTHS, counted.value() / GAMES_A_MONTH);
    return timeline.period((int) Math.max(FEW_MONTHS, months));
  }
}
