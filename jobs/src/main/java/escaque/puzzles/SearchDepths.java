package escaque.puzzles;

import escaque.analysis.solver.MateSolver;
import java.io.Serializable;
import java.util.SplittableRandom;

/**
 * How deep each game is searched. A move more costs some ten times as much, so in a large
 * collection each depth gets a tenth of the games of the one before. A game's id decides, and
 * nothing else.
 *
 * @param deepestShare the part of the games that is searched for mates in three
 */
record SearchDepths(double deepestShare) implements Serializable {
  static final SearchDepths WHOLE = new SearchDepths(1);

  /** So many games are searched in full in a few seconds. */
  private static final int MOST_SEARCHED_WHOLE = 1_000;

  private static final double DEEPEST_GAMES = 150;
  private static final int GROWTH_PER_MOVE = 10;
  private static final int WIDENING = 4;

  static SearchDepths among(long games) {
    return games <= MOST_SEARCHED_WHOLE ? WHOLE : new SearchDepths(DEEPEST_GAMES / games);
  }

  /** The longest mate, up to a limit, for which every position of a game is searched; or 0. */
  int of(long game, int longest) {
    double random = new SplittableRandom(game).nextDouble();
    int depth = longest;
    while (depth > 0 && random >= share(depth)) {
      depth--;
    }
    return depth;
  }

  /** About how many of so many games are searched at all. */
  long searchedAmong(long games) {
    return Math.round(games * Math.min(1, share(1)));
  }

  boolean coversEveryGame(int depth) {
    return share(depth) >= 1;
  }

  SearchDepths widened() {
    return new SearchDepths(WIDENING * deepestShare);
  }

  private double share(int depth) {
    return deepestShare * Math.pow(GROWTH_PER_MOVE, MateSolver.MAX_MOVES - depth);
  }
}
