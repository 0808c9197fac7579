package escaque.annotate;

import escaque.pgn.Game;
import escaque.rules.Fen;
import escaque.rules.Moves;
import escaque.rules.Position;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position as an engine is asked about it: with its fifty-move count, but not the moves that led
 * to it. It is made from a board, so no text of a PGN file can reach an engine.
 */
record SearchPosition(String fen, boolean isChess960) implements Serializable {
  /** Null if the game is over there, so that there is nothing to search. */
  static @Nullable SearchPosition of(Position position) {
    return Moves.anyLegal(position)
        ? new SearchPosition(
            Fen.epd(position) + ' ' + position.halfmoveClock() + " 1", position.isChess960())
        : null;
  }

  /** Those of a game's main line, from the start to the end. */
  static List<@Nullable SearchPosition> allOf(Game game) {
    List<@Nullable SearchPosition> positions = new ArrayList<>();
    Position position = game.start().copy();
    positions.add(of(position));
    for (int ply = 0; ply < game.plies(); ply++) {
      position.play(game.move(ply));
      positions.add(of(position));
    }
    return positions;
  }

  Position board() {
    return isChess960 ? Fen.parseChess960(fen) : Fen.parse(fen);
  }

  /** Equal only for equal positions. */
  String key() {
    return isChess960 ? fen + " 960" : fen;
  }
}
