package escaque.report.game;

import escaque.report.figures.Line;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.San;
import java.io.Serializable;

/**
 * One move of a game, to be shown by itself.
 *
 * @param fen the position before it
 */
public record PlayedMove(String fen, boolean isChess960, String san) implements Serializable {
  /** The half-move with this index, from 0. */
  public static PlayedMove of(ReportedGame game, int index) {
    int move = game.played().moves(index + 1)[index];
    Position position = game.positionAfter(index);
    return new PlayedMove(
        Fen.of(position), position.isChess960(), San.of(San.marked(position, move)));
  }

  public Line line() {
    return new Line(isChess960 ? Fen.parseChess960(fen) : Fen.parse(fen), san);
  }
}
