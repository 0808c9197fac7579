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
import escaque.store.schema.Column;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/**
 * The counters of the event section. A game's result stands even if its score is illegal, so unlike
 * the statistics they take in bad games. The database folds no bad game, so their copies are found
 * here.
 *
 * @param entrants by name
 */
public record EventCounters(
    CounterMap<String, Entrant> entrants,
    CounterMap<Pairing, Sum> soundGames,
    CounterMap<BadGame, Sum> badGames,
    Sum nameless)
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

  /**
   * Who met in which round, and White's outcome.
   *
   * @param round empty if it is not known
   */
  record Pairing(String white, String black, String round, int outcome) implements Serializable {
    static Pairing of(ReportedRow row) {
      return new Pairing(
          row.person(Color.WHITE),
          row.person(Color.BLACK),
          StringUtils.stripStart(row.tag(Column.ROUND), "0-?"),
          row.readOutcome(Color.WHITE));
    }
  }

  /** Equal for the copies of one bad game. */
  record BadGame(Pairing pairing, long fingerprint, int date, int whiteRating, int blackRating)
      implements Serializable {}

  public EventCounters() {
    this(new CounterMap<>(), new CounterMap<>(), new CounterMap<>(), new Sum());
  }

  @Override
  public void add(ReportedGame game) {
    if (game.event().equals(game.scope().event())) {
      Pairing pairing = Pairing.of(game);
      soundGames.of(pairing, Sum::new).add(1);
      addResult(pairing, game.readRating(Color.WHITE), game.readRating(Color.BLACK))
          .forEach(entrant -> entrant.games.add(game, game.focus()));
    }
  }

  @Override
  public void addLeftOut(ReportedRow row, ReportScope scope) {
    if (!row.status().isSound() && row.event().equals(scope.event())) {
      BadGame game =
          new BadGame(
              Pairing.of(row),
              row.at(Column.FINGERPRINT).longInteger(),
              row.readDate(),
              row.readRating(Color.WHITE),
              row.readRating(Color.BLACK));
      badGames.of(game, Sum::new).add(1);
    }
  }

  /** Gives the two players, or none if the game cannot be placed. */
  private List<Entrant> addResult(Pairing pairing, int... ratings) {
    List<String> names = List.of(pairing.white, pairing.black);
    if (names.contains("") || names.get(0).equals(names.get(1))) {
      nameless.add(1);
      return List.of();
    }
    List<Entrant> players = names.stream().map(name -> entrants.of(name, Entrant::new)).toList();
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      Entrant player = players.get(color);
      int outcome = color == Color.WHITE ? pairing.outcome : ReportedRow.reversed(pairing.outcome);
      player.against.of(names.get(color ^ 1), Entrant::noResults).add(0, outcome);
      player.ratings.add(0, 0, Integer.signum(ratings[color]));
      player.ratings.add(0, 1, ratings[color]);
    }
    return players;
  }

  /** Call it once: it adds the bad games' results to the entrants'. */
  @Override
  public Report.Chapter chapter(ReportContext context) {
    Sum counted = new Sum();
    for (BadGame game : badGames.keys()) {
      if (game.pairing.round.isEmpty() || !soundGames.keys().contains(game.pairing)) {
        counted.add(addResult(game.pairing, game.whiteRating, game.blackRating).isEmpty() ? 0 : 1);
      }
    }
    String event = Objects.requireNonNull(context.scope().event());
    return new Report.Chapter(Section.EVENT, new EventTables(this, event).all(counted), null);
  }
}
