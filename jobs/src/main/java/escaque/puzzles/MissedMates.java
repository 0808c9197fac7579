package escaque.puzzles;

import escaque.analysis.solver.GameMates;
import escaque.analysis.solver.MateSolver;
import escaque.report.game.Scale;
import java.io.Serializable;
import java.util.stream.IntStream;

/** How often players had a mate and how often they missed it, by its length and their rating. */
final class MissedMates implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The last band is for players with no rating. */
  static final int BANDS = Scale.RATING.size() + 1;

  private final long[] games = new long[MateSolver.MAX_MOVES + 1];
  private final long[][] chances = new long[games.length][BANDS];
  private final long[][] misses = new long[games.length][BANDS];

  /** Counts a game that was searched for every mate up to this length. */
  void addGame(int depth) {
    for (int length = 1; length <= depth; length++) {
      games[length]++;
    }
  }

  void add(GameMates.Chance chance, int rating) {
    int band = Scale.band(rating);
    chances[chance.moves()][band] += chance.fate() == GameMates.Fate.UNPLAYED ? 0 : 1;
    misses[chance.moves()][band] += chance.fate() == GameMates.Fate.MISSED ? 1 : 0;
  }

  void addAll(MissedMates other) {
    for (int length = 1; length < games.length; length++) {
      games[length] += other.games[length];
      for (int band = 0; band < BANDS; band++) {
        chances[length][band] += other.chances[length][band];
        misses[length][band] += other.misses[length][band];
      }
    }
  }

  /** The games that were searched for mates of this length. */
  long games(int length) {
    return games[length];
  }

  long chances(int length, IntStream bands) {
    return bands.mapToLong(band -> chances[length][band]).sum();
  }

  long misses(int length, IntStream bands) {
    return bands.mapToLong(band -> misses[length][band]).sum();
  }
}
