package escaque.report.counter;

import escaque.report.figures.GameAt;
import escaque.report.figures.GameLinks;
import escaque.report.game.ReportedGame;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games behind a figure: all of them in a small report, and else the best and latest few. */
public final class GameList implements Counter {
  /** How many of the best a large report keeps, and how many of the latest. */
  public static final int FEW = 3;

  /** Stands for the half-move at which a game's opening got its name, until the game is listed. */
  public static final int AT_OPENING = -1;

  private static final long serialVersionUID = 1L;

  /** An entry is three longs: its merit, the game's id and the half-move. */
  private static final int WIDTH = 3;

  private static final int ID = 1;
  private static final int PLY = 2;
  private static final long[] EMPTY = new long[0];

  /** In order of merit; but if all games are kept, they are all in {@code latest}, in no order. */
  private long[] best = EMPTY;

  private long[] latest = EMPTY;
  private long games;
  private boolean keepsAll;

  // The merits of the last of the few, so that most games are refused without a look at them.
  private long leastStrength = Long.MIN_VALUE;
  private long leastDate = Long.MIN_VALUE;

  /**
   * A place in a game.
   *
   * @param strength see {@link ReportedGame#strength}
   * @param date see {@link Dates}
   */
  public record Place(long id, int ply, int strength, int date) {}

  public void add(ReportedGame game, int ply) {
    add(game.id(), ply, game.strength(), game.date(), game.scope().listsAllGames());
  }

  /** Every place of a list must say the same about whether the report lists all its games. */
  public void add(Place place, boolean listsAllGames) {
    add(place.id, place.ply, place.strength, place.date, listsAllGames);
  }

  public long games() {
    return games;
  }

  /** All the games with the latest first, or the best and the latest in turn. */
  public GameLinks links() {
    Stream<GameAt> places;
    if (keepsAll) {
      places =
          IntStream.range(0, (int) games)
              .mapToObj(index -> WIDTH * index)
              .sorted(
                  Comparator.<Integer>comparingLong(at -> -latest[at])
                      .thenComparingLong(at -> latest[at + ID]))
              .map(at -> place(latest, at));
    } else {
      places =
          IntStream.range(0, 2 * best.length / WIDTH)
              .mapToObj(turn -> place(turn % 2 == 0 ? best : latest, turn / 2 * WIDTH))
              .distinct();
    }
    return new GameLinks(places.toList(), games);
  }

  @Override
  public void merge(Counter counter) {
    GameList other = (GameList) counter;
    if (other.keepsAll) {
      for (int at = 0; at < WIDTH * other.games; at += WIDTH) {
        add(other.latest[at + ID], (int) other.latest[at + PLY], 0, (int) other.latest[at], true);
      }
      return;
    }
    games += other.games;
    for (int at = 0; at < other.best.length; at += WIDTH) {
      best = ranked(best, other.best[at], other.best[at + ID], other.best[at + PLY]);
      latest = ranked(latest, other.latest[at], other.latest[at + ID], other.latest[at + PLY]);
    }
  }

  private void add(long id, int ply, int strength, int date, boolean listsAllGames) {
    if (listsAllGames) {
      keepsAll = true;
      int at = WIDTH * (int) games;
      latest = at < latest.length ? latest : Arrays.copyOf(latest, 2 * at + WIDTH);
      put(latest, at, date, id, ply);
    } else if (strength >= leastStrength || date >= leastDate) {
      best = ranked(best, strength, id, ply);
      latest = ranked(latest, date, id, ply);
      if (best.length == FEW * WIDTH) {
        leastStrength = best[best.length - WIDTH];
        leastDate = latest[latest.length - WIDTH];
      }
    }
    games++;
  }

  /** The entries with one more in its place, if that is among the first few. */
  private static long[] ranked(long[] entries, long merit, long id, long ply) {
    int at = entries.length;
    while (at > 0 && beats(merit, id, entries, at - WIDTH)) {
      at -= WIDTH;
    }
    if (at == FEW * WIDTH) {
      return entries;
    }
    long[] result =
        entries.length == FEW * WIDTH ? entries : Arrays.copyOf(entries, entries.length + WIDTH);
    System.arraycopy(result, at, result, at + WIDTH, result.length - at - WIDTH);
    put(result, at, merit, id, ply);
    return result;
  }

  /** Ties go to the first imported. */
  private static boolean beats(long merit, long id, long[] entries, int at) {
    return merit == entries[at] ? id < entries[at + ID] : merit > entries[at];
  }

  private static void put(long[] entries, int at, long merit, long id, long ply) {
    entries[at] = merit;
    entries[at + ID] = id;
    entries[at + PLY] = ply;
  }

  private static GameAt place(long[] entries, int at) {
    return new GameAt(entries[at + ID], (int) entries[at + PLY]);
  }
}
