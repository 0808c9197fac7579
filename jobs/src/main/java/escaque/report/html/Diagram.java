package escaque.report.html;

import escaque.report.figures.Line;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.text.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A still board.
 *
 * @param last the step that led here, to be marked
 * @param arrow a step from here, to be drawn
 */
public record Diagram(
    String board, boolean isFlipped, @Nullable String last, @Nullable String arrow) {
  /** A position from the side of the player to move, with a move or {@link Move#NONE}. */
  public static Diagram before(Position position, int move, Language language) {
    return new Diagram(
        BoardSteps.board(position),
        position.turn() == Color.BLACK,
        null,
        move == Move.NONE ? null : BoardSteps.step(move, language));
  }

  /** The end of a line, from the side of the player who moved last. */
  public static Diagram after(Line line, Language language) {
    Position position = line.start().copy();
    List<Integer> moves = line.played();
    moves.forEach(position::play);
    String last = moves.isEmpty() ? null : BoardSteps.step(moves.get(moves.size() - 1), language);
    return new Diagram(BoardSteps.board(position), position.turn() == Color.WHITE, last, null);
  }

  public String json() {
    return OfflinePage.json(this);
  }
}
