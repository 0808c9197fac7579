package escaque.report.counter;

import escaque.report.figures.GameAt;
import escaque.report.figures.GameLinks;
import escaque.report.game.ReportedGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The games behind a figure: all of them in a small report, and else the best and latest few. */
public final class GameList implements Counter {
  /** How many of the best a large report keeps, and how many of the latest. */
  public static final int FEW = 3;

  private static final long serialVersionUID = 1L;
  private static final Comparator<Place> BEST_FIRST =
      (one, other) -> order(one.strength, one.id, other.strength, other.id);
  private static final Comparator<Place> LATEST_FIRST =
      (one, other) -> order(one.date, one.id, other.date, other.id);

  /** A place as longs: the game's id, then the half-move, the strength and the date. */
  private static final int WIDTH = 4;

  private long[] places = new long[0];
  private int size;
  private long games;
  private boolean keepsAll;

  // The last of the best and of the latest, so that most games are refused at a glance.
  private int leastStrength = Integer.MIN_VALUE;
  private long weakestId;
  private int leastDate = Integer.MIN_VALUE;
  private long earliestId;

  /**
   * A place in a game.
   *
   * @param strength see {@link ReportedGame#strength}
   * @param date see {@link Dates}
   */
  public record Place(long id, int ply, int strength, int date) {}

  public void add(ReportedGame game, int ply) {
    if (admits(game)) {
      keep(new Place(game.id(), ply, game.strength(), game.date()));
    }
  }

  /** Adds a game at the end of its named opening, which is only looked for if the game is kept. */
  public void addAtOpening(ReportedGame game) {
    if (admits(game)) {
      keep(new Place(game.id(), game.openingPly(), game.strength(), game.date()));
    }
  }

  /** Every place of a list must say the same about whether the report lists all its games. */
  public void add(Place place, boolean listsAllGames) {
    if (admits(place.id, place.strength, place.date, listsAllGames)) {
      keep(place);
    }
  }

  public long games() {
    return games;
  }

  /** All the games with the latest first, or the best and the latest in turn. */
  public GameLinks links() {
    List<Place> chosen = keepsAll ? sorted(LATEST_FIRST) : bestAndLatest();
    return new GameLinks(chosen.stream().map(at -> new GameAt(at.id, at.ply)).toList(), games);
  }

  @Override
  public void merge(Counter counter) {
    GameList other = (GameList) counter;
    games += other.games;
    keepsAll |= other.keepsAll;
    other.all().forEach(this::append);
    trim();
  }

  private boolean admits(ReportedGame game) {
    return admits(game.id(), game.strength(), game.date(), game.scope().listsAllGames());
  }

  private boolean admits(long id, int strength, int date, boolean listsAllGames) {
    games++;
    keepsAll = listsAllGames;
    return order(strength, id, leastStrength, weakestId) < 0
        || order(date, id, leastDate, earliestId) < 0;
  }

  private void keep(Place place) {
    append(place);
    trim();
  }

  private void append(Place place) {
    int at = WIDTH * size++;
    if (at == places.length) {
      places = Arrays.copyOf(places, 2 * at + WIDTH);
    }
    places[at] = place.id;
    places[at + 1] = place.ply;
    places[at + 2] = place.strength;
    places[at + 3] = place.date;
  }

  private void trim() {
    if (keepsAll || size <= 2 * FEW) {
      return;
    }
    List<Place> kept = bestAndLatest();
    Place weakest = sorted(BEST_FIRST).get(FEW - 1);
    Place earliest = sorted(LATEST_FIRST).get(FEW - 1);
    size = 0;
    kept.forEach(this::append);
    leastStrength = weakest.strength;
    weakestId = weakest.id;
    leastDate = earliest.date;
    earliestId = earliest.id;
  }

  private List<Place> bestAndLatest() {
    List<Place> best = sorted(BEST_FIRST);
    List<Place> latest = sorted(LATEST_FIRST);
    List<Place> chosen = new ArrayList<>();
    for (int turn = 0; turn < 2 * Math.min(FEW, size); turn++) {
      Place place = (turn % 2 == 0 ? best : latest).get(turn / 2);
      if (chosen.stream().noneMatch(other -> other.id == place.id)) {
        chosen.add(place);
      }
    }
    return chosen;
  }

  private List<Place> sorted(Comparator<Place> order) {
    List<Place> all = all();
    all.sort(order);
    return all;
  }

  private List<Place> all() {
    List<Place> all = new ArrayList<>(size);
    for (int at = 0; at < WIDTH * size; at += WIDTH) {
      all.add(
          new Place(places[at], (int) places[at + 1], (int) places[at + 2], (int) places[at + 3]));
    }
    return all;
  }

  /** The higher value first, and then the first imported. */
  private static int order(int value, long id, int otherValue, long otherId) {
    return value == otherValue ? Long.compare(id, otherId) : Integer.compare(otherValue, value);
  }
}
