package escaque.report.annotations;

import escaque.report.counter.CountGrid;
import escaque.report.counter.Counters;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.section.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * Moves of a few kinds, by the class of some scale and by the {@link ReportedGame#party} that
 * moved.
 */
record MoveBreakdown(CountGrid own, CountGrid opponents) implements Counters {
  /** This column counts every move, and each later one the moves of a kind. */
  static final int MOVES = 0;

  MoveBreakdown(Scale scale, int kinds) {
    this(new CountGrid(scale, 1 + kinds), new CountGrid(scale, 1 + kinds));
  }

  CountGrid of(int party) {
    return party == ReportedGame.OWN ? own : opponents;
  }

  /** The cells of {@link Viewpoint#RATE_COLUMNS} for one class and kind. */
  @Nullable Object[] rates(int index, int kind, Viewpoint viewpoint) {
    return viewpoint.rates(
        own.at(index, kind),
        own.at(index, MOVES),
        opponents.at(index, kind),
        opponents.at(index, MOVES));
  }
}
