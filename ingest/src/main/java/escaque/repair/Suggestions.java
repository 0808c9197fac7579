package escaque.repair;

import escaque.pgn.Game;
import escaque.problem.Code;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.rules.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches an illegal game for the smallest change under which its score replays. If no one change
 * does, it makes the most promising ones and searches on from where each fails next.
 */
public final class Suggestions {
  private static final int MOST_LISTED = 3;
  private static final int MOST_CHANGES = 6;

  /** The bound on the search of one game, in half-moves played: a few hundredths of a second. */
  private static final long MAX_EFFORT = 1_000_000;

  /** How many scores that still fail are searched on, for each further change. */
  private static final int SCORES_KEPT = 12;

  /** In choosing those, each half-move that is left unplayed counts against one as much as this. */
  private static final int PLY_LEFT = 150;

  /**
   * A change that gets the score this far past its fault is worth showing even if it fails again.
   */
  private static final int GOOD_STRETCH = 10;

  /**
   * What a search found.
   *
   * @param chains up to three, best first, that have equally many changes and make the score
   *     replay; failing those, perhaps one change that takes it a good stretch further
   * @param onlyFit the change, if the whole search found that one and no other
   * @param wasSearched false if the game is not illegal at a move that could be changed
   */
  public record Fits(List<Chain> chains, @Nullable Suggestion onlyFit, boolean wasSearched) {
    public static final Fits NONE = new Fits(List.of(), null, false);

    /** The changes that make the score replay each on its own, best first. */
    public List<Suggestion> single() {
      return chains.stream()
          .filter(chain -> chain.isComplete() && chain.changes().size() == 1)
          .map(chain -> chain.changes().get(0))
          .toList();
    }
  }

  /** A change to a score that may have others already. */
  private record Attempt(EditedScore score, TriedChange change) {
    /** Lower is more promising. */
    long estimatedCost() {
      return change.totalCost() + (long) change.pliesLeft() * PLY_LEFT;
    }

    EditedScore made() {
      return score.with(change);
    }
  }

  private Suggestions() {}

  public static Fits search(Game game) {
    Code code = game.status() == Status.ILLEGAL && game.hasBoard() ? fatalCode(game) : null;
    if (code == null || code == Code.SKIPPED_MOVES) {
      return Fits.NONE;
    }
    EditedScore score = new EditedScore(new WrittenScore(game));
    int[] moves =
        IntStream.range(0, game.plies()).map(ply -> Move.unmarked(game.move(ply))).toArray();
    ChangeSearch search = new ChangeSearch(score, moves, game.plies());
    search.tryFor(code, MAX_EFFORT);
    List<Attempt> attempts =
        search.found().stream().map(change -> new Attempt(score, change)).toList();
    List<Chain> chains = complete(attempts);
    if (!chains.isEmpty()) {
      boolean isOnlyFit = search.isExhaustive() && chains.size() == 1;
      return new Fits(chains, isOnlyFit ? chains.get(0).changes().get(0) : null, true);
    }
    chains = searchOn(attempts, MAX_EFFORT - search.effort());
    return new Fits(
        chains.isEmpty() ? goodStart(attempts, score.size() - game.plies()) : chains, null, true);
  }

  private static List<Chain> searchOn(List<Attempt> firstChanges, long maxEffort) {
    List<Attempt> attempts = firstChanges;
    long effortLeft = maxEffort;
    for (int changes = 2; changes <= MOST_CHANGES; changes++) {
      List<Attempt> next = new ArrayList<>();
      for (Attempt attempt : mostPromising(attempts, SCORES_KEPT)) {
        if (effortLeft > 0) {
          EditedScore score = attempt.made();
          int[] moves = new int[score.size()];
          int fault = score.playOn(score.original().game().start().copy(), 0, moves).reached();
          ChangeSearch search = new ChangeSearch(score, moves, Math.min(fault, score.size() - 1));
          search.tryAll(effortLeft);
          search.found().forEach(change -> next.add(new Attempt(score, change)));
          effortLeft -= search.effort();
        }
      }
      List<Chain> chains = complete(next);
      if (!chains.isEmpty()) {
        return chains;
      }
      attempts = next;
    }
    return List.of();
  }

  /** The same changes may have been found in another order. */
  private static List<Chain> complete(List<Attempt> attempts) {
    return attempts.stream()
        .filter(attempt -> attempt.change().pliesLeft() == 0)
        .sorted(Comparator.comparingInt(attempt -> attempt.change().totalCost()))
        .map(attempt -> attempt.made().chain())
        .filter(Chain::isComplete)
        .distinct()
        .limit(MOST_LISTED)
        .toList();
  }

  private static List<Chain> goodStart(List<Attempt> attempts, int pliesLeftAtFault) {
    return mostPromising(attempts, 1).stream()
        .filter(attempt -> pliesLeftAtFault - attempt.change().pliesLeft() >= GOOD_STRETCH)
        .map(attempt -> attempt.made().chain())
        .toList();
  }

  private static List<Attempt> mostPromising(List<Attempt> attempts, int count) {
    return attempts.stream()
        .sorted(Comparator.comparingLong(Attempt::estimatedCost))
        .limit(count)
        .toList();
  }

  private static Code fatalCode(Game game) {
    for (Problem problem : game.problems()) {
      if (problem.code().status() == Status.ILLEGAL) {
        return problem.code();
      }
    }
    throw new IllegalArgumentException("an illegal game has no illegal problem");
  }
}
