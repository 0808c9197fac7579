package escaque.check;

import escaque.pgn.Game;
import escaque.pgn.score.Tag;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.repair.Suggestion;
import escaque.repair.Suggestions;
import escaque.rules.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is printed about one game, kept after the reader has moved on. Its number and line count
 * from the start of its split.
 *
 * @param end the position after the half-moves that replayed, if there is a board
 * @param repair the change that was made for the clean file
 */
record Verdict(
    long number,
    long line,
    Status status,
    int plies,
    @Nullable Position end,
    @Nullable String white,
    @Nullable String black,
    List<Detail> details,
    @Nullable Suggestion repair) {
  /**
   * A problem with what helps to mend it.
   *
   * @param position the board before the half-move that the problem is at, if it is at one
   */
  record Detail(
      Problem problem, LineExcerpt excerpt, @Nullable Position position, Suggestions.Fits fits) {}

  static Verdict of(Game game, long number, Suggestions.Fits fits, @Nullable Suggestion repair) {
    List<Detail> details = new ArrayList<>();
    byte[] original = game.problems().isEmpty() ? new byte[0] : game.originalBytes();
    for (Problem problem : game.problems()) {
      boolean isOnBoard = game.hasBoard() && problem.ply() > 0 && problem.ply() <= game.plies() + 1;
      details.add(
          new Detail(
              problem,
              LineExcerpt.of(game, original, problem),
              isOnBoard ? game.positionAfter(problem.ply() - 1) : null,
              problem.code().status() == Status.ILLEGAL ? fits : Suggestions.Fits.NONE));
    }
    return new Verdict(
        number,
        game.line(),
        game.status(),
        game.plies(),
        game.hasBoard() ? game.end().copy() : null,
        game.tags().value(Tag.WHITE),
        game.tags().value(Tag.BLACK),
        details,
        repair);
  }

  /** About how many bytes it holds on to. */
  int weight() {
    return 400
        + 1200 * details.size()
        + 2 * (white == null ? 0 : white.length())
        + 2 * (black == null ? 0 : black.length());
  }
}
