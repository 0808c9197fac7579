package escaque.report.overview;

import escaque.analysis.Ending;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.GameList;
import escaque.report.counter.Sum;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.game.ReportedGame;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.rules.Color;
import java.io.Serializable;

/**
 * The counters of the overview section.
 *
 * @param endings by the ending and, in a player's report, the outcome
 * @param ratings for each {@link ReportedGame#party}, how many are known and their sum
 */
public record OverviewCounters(
    CounterMap<Integer, GameGroup> bySide,
    CounterMap<Integer, GameGroup> byRating,
    CounterMap<Integer, GameGroup> bySpeed,
    CounterMap<Integer, Sum> byLength,
    CounterMap<EndingKey, GameList> endings,
    CountGrid ratings,
    Sum plies)
    implements SectionCounters {
  static final int MOVES_A_CLASS = 5;
  static final int LAST_LENGTH_CLASS = 20;

  record EndingKey(Ending ending, int outcome) implements Serializable {}

  public OverviewCounters() {
    this(
        new CounterMap<>(),
        new CounterMap<>(),
        new CounterMap<>(),
        new CounterMap<>(),
        new CounterMap<>(),
        new CountGrid(2, 2),
        new Sum());
  }

  @Override
  public void add(ReportedGame game) {
    bySide.of(game.side(), GameGroup::new).add(game, game.focus());
    byRating.of(game.band(), GameGroup::new).add(game, game.focus());
    bySpeed.of(game.speed(), GameGroup::new).add(game, game.focus());
    int length = Math.max(0, game.length() - 1) / MOVES_A_CLASS;
    byLength.of(Math.min(LAST_LENGTH_CLASS, length), Sum::new).add(1);
    int outcome = game.scope().isForPlayer() ? game.outcome() : ReportedGame.UNFINISHED;
    endings.of(new EndingKey(game.ending(), outcome), GameList::new).add(game, game.plies());
    plies.add(game.plies());
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      ratings.add(game.party(color), 0, Integer.signum(game.rating(color)));
      ratings.add(game.party(color), 1, game.rating(color));
    }
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    return new Report.Chapter(Section.OVERVIEW, new OverviewTables(this, context).all(), null);
  }
}
