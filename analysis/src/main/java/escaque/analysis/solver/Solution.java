package escaque.analysis.solver;

import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The lines that show a forced mate. Their moves have their check and mate flags.
 *
 * @param mainLine the first move, the longest defence, and so on to mate
 * @param variations a line from each other first defence that needs an answer of its own
 */
public record Solution(List<Integer> mainLine, List<List<Integer>> variations)
    implements Serializable {
  /**
   * The solution that starts with a move which forces mate.
   *
   * @param played the game's moves from here, which the main line follows while they are as good
   */
  public static Solution of(MateSolver solver, Position position, int key, List<Integer> played) {
    List<Integer> mainLine = line(solver, position, key, played);
    List<List<Integer>> variations = new ArrayList<>();
    if (mainLine.size() > 1) {
      Position attacked = after(position, key);
      List<Integer> answers = new ArrayList<>(List.of(mainLine.get(2)));
      for (int defence : Moves.legal(attacked)) {
        Position defended = after(attacked, defence);
        int[] keys = solver.keys(defended, mainLine.size() / 2);
        if (Arrays.stream(keys)
            .noneMatch(move -> answers.stream().anyMatch(known -> isSame(known, move)))) {
          List<Integer> variation = new ArrayList<>(List.of(San.marked(attacked, defence)));
          variation.addAll(
              line(solver, defended, quickest(solver, defended, Move.NONE), List.of()));
          answers.add(variation.get(1));
          variations.add(variation);
        }
      }
    }
    return new Solution(mainLine, variations);
  }

  /**
   * The defence that lasts longest against a forced mate. Of equals it is the preferred one, or
   * else one that takes the most, and then one that leaves the fewest ways to go on.
   */
  public static int bestDefence(MateSolver solver, Position attacked, int preferred) {
    int best = Move.NONE;
    int[] bestMerits = {};
    for (int defence : Moves.legal(attacked)) {
      Position defended = after(attacked, defence);
      int moves = solver.shortest(defended, MateSolver.MAX_MOVES);
      int[] merits = {
        moves,
        isSame(defence, preferred) ? 1 : 0,
        Move.captured(defence),
        -solver.keys(defended, moves).length
      };
      if (Arrays.compare(merits, bestMerits) > 0) {
        best = defence;
        bestMerits = merits;
      }
    }
    return best;
  }

  /** A new position, after a legal move. */
  public static Position after(Position position, int move) {
    Position after = position.copy();
    after.play(move);
    return after;
  }

  /** Whether two moves, perhaps of different positions, take the same piece the same way. */
  public static boolean isSame(int one, int other) {
    return Move.from(one) == Move.from(other)
        && Move.to(one) == Move.to(other)
        && Move.role(one) == Move.role(other)
        && Move.promotion(one) == Move.promotion(other);
  }

  /** The main line alone. */
  public static List<Integer> line(
      MateSolver solver, Position start, int key, List<Integer> played) {
    List<Integer> line = new ArrayList<>();
    Position position = start.copy();
    int move = key;
    while (true) {
      line.add(San.marked(position, move));
      position.play(move);
      if (position.isCheckmate()) {
        return line;
      }
      int preferred = line.size() < played.size() ? played.get(line.size()) : Move.NONE;
      move =
          position.turn() == start.turn()
              ? quickest(solver, position, preferred)
              : bestDefence(solver, position, preferred);
    }
  }

  private static int quickest(MateSolver solver, Position position, int preferred) {
    int[] keys = solver.keys(position, solver.shortest(position, MateSolver.MAX_MOVES));
    return Arrays.stream(keys).filter(key -> isSame(key, preferred)).findFirst().orElse(keys[0]);
  }
}
