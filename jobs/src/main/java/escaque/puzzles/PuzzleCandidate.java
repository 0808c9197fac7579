package escaque.puzzles;

import escaque.analysis.solver.GameMates.Fate;
import escaque.report.game.ExampleGame;
import java.io.Serializable;
import java.util.Comparator;
import java.util.SplittableRandom;

/**
 * A position with a forced mate and one first move.
 *
 * @param ply the half-moves played before it
 * @param placement its {@link Position#placementHash}
 * @param drawbacks why another should be taken first; the lower the better
 */
record PuzzleCandidate(
    ExampleGame game, int ply, int length, Fate fate, long placement, int drawbacks)
    implements Serializable {
  /** Ties come in an order that favours no file, year or player. */
  static final Comparator<PuzzleCandidate> BEST_FIRST =
      Comparator.comparingInt(PuzzleCandidate::drawbacks)
          .thenComparingLong(one -> new SplittableRandom(one.placement).nextLong())
          .thenComparingLong(one -> one.game.header().id())
          .thenComparingInt(PuzzleCandidate::ply);
}
