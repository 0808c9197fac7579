package escaque.annotate;

import escaque.analysis.annotation.Annotations;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.rules.Uci;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What an engine made of a position.
 *
 * @param eval an {@link Eval}, from White's side; {@link Annotations#NONE} if the engine failed
 * @param line its best line, as legal UCI moves with spaces between
 * @param failure why there is no evaluation, as in "it crashed"; otherwise empty
 */
record SearchResult(int eval, String line, String failure) implements Serializable {
  static SearchResult failed(String why) {
    return new SearchResult(Annotations.NONE, "", why);
  }

  boolean isFailure() {
    return !failure.isEmpty();
  }

  /** The moves of a line, with their check marks, as far as they are legal. */
  static List<Integer> legalMoves(Position start, List<String> uci) {
    List<Integer> moves = new ArrayList<>();
    Position position = start.copy();
    for (String text : uci) {
      int move = Uci.parse(position, text);
      if (move == Move.NONE || Move.isPass(move)) {
        break;
      }
      moves.add(San.marked(position, move));
      position.play(move);
    }
    return moves;
  }
}
