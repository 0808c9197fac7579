package escaque.report.event;

import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Counters;
import escaque.report.counter.GameList;
import escaque.report.counter.Sum;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.rules.Color;
import java.util.List;
import java.util.Objects;

/**
 * The counters of the event section. A game's result stands even if its score is illegal, so unlike
 * the statistics they take in bad games.
 *
 * @param entrants by name
 */
public record EventCounters(CounterMap<String, Entrant> entrants, Sum badGames, Sum nameless)
    implements SectionCounters {

  /**
   * One player's games.
   *
   * @param against by the opponent's name, the games with each {@link ReportedGame#outcome}
   * @param ratings how many of the player's ratings are known, and their sum
   */
  record Entrant(CounterMap<String, CountGrid> against, CountGrid ratings, GameList games)
      implements Counters {
    Entrant() {
      this(new CounterMap<>(), new CountGrid(1, 2), new GameList());
    }

    static CountGrid noResults() {
      return new CountGrid(1, ReportedGame.UNFINISHED + 1);
    }

    CountGrid results() {
      return against.total(noResults());
    }
  }

  public EventCounters() {
    this(new CounterMap<>(), new Sum(), new Sum());
  }

  @Override
  public void add(ReportedGame game) {
    if (game.event().equals(game.scope().event())) {
      addResult(game).forEach(entrant -> entrant.games.add(game, game.focus()));
    }
  }

  @Override
  public void addLeftOut(ReportedRow row, ReportScope scope) {
    if (!row.status().isSound() && row.event().equals(scope.event())) {
      badGames.add(addResult(row).isEmpty() ? 0 : 1);
    }
  }

  /** Gives the two players, or none if the game cannot be placed. */
  private List<Entrant> addResult(ReportedRow row) {
    List<String> names = List.of(row.person(Color.WHITE), row.person(Color.BLACK));
    if (names.contains("") || names.get(0).equals(names.get(1))) {
      nameless.add(1);
      return List.of();
    }
    List<Entrant> players = names.stream().map(name -> entrants.of(name, Entrant::new)).toList();
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      Entrant player = players.get(color);
      player.against.of(names.get(color ^ 1), Entrant::noResults).add(0, row.readOutcome(color));
      player.ratings.add(0, 0, Integer.signum(row.readRating(color)));
      player.ratings.add(0, 1, row.readRating(color));
    }
    return players;
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    String event = Objects.requireNonNull(context.scope().event());
    return new Report.Chapter(Section.EVENT, new EventTables(this, event).all(), null);
  }
}
