package escaque.puzzles;

import escaque.analysis.solver.MateSolver;
import escaque.analysis.solver.Solution;
import escaque.report.html.BoardSteps;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What the worksheet's script, which knows no rules, needs to judge any move of a solver.
 *
 * @param right the moves that still mate in time, the solution's first
 * @param wrong the steps of the others, with spaces between
 */
record AnswerTree(List<Answer> right, String wrong) {
  /** A mate has no defence and nothing after it. */
  record Answer(String step, @Nullable String defence, @Nullable AnswerTree next) {}

  /**
   * The answers in a position with so many moves left.
   *
   * @param line the rest of the solution, or nothing if the solver has left it
   */
  static AnswerTree of(
      MateSolver solver, Position position, int moves, List<Integer> line, Language language) {
    List<Answer> right = new ArrayList<>();
    StringJoiner wrong = new StringJoiner(" ");
    for (int legal : Moves.legal(position)) {
      int move = San.marked(position, legal);
      String step = BoardSteps.step(move, language);
      boolean isSolution = !line.isEmpty() && Solution.isSame(move, line.get(0));
      if (!solver.forces(position, legal, moves)) {
        wrong.add(step);
      } else if (Move.isMate(move)) {
        right.add(isSolution ? 0 : right.size(), new Answer(step, null, null));
      } else {
        Position attacked = Solution.after(position, move);
        int defence =
            isSolution
                ? line.get(1)
                : San.marked(attacked, Solution.bestDefence(solver, attacked, Move.NONE));
        List<Integer> rest = isSolution ? line.subList(2, line.size()) : List.of();
        AnswerTree next = of(solver, Solution.after(attacked, defence), moves - 1, rest, language);
        right.add(
            isSolution ? 0 : right.size(),
            new Answer(step, BoardSteps.step(defence, language), next));
      }
    }
    return new AnswerTree(right, wrong.toString());
  }
}
