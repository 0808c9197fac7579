package escaque.analysis.mate;

import escaque.pgn.Game;
import escaque.rules.Castling;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Squares;

/** The moves that led to a mate, counted back from it: the attacker's are an even number ago. */
record History(Game game) {
  /** The mating move is 0 ago; a move before the score's first is {@link Move#NONE}. */
  int move(int ago) {
    return ago < game.plies() ? game.move(game.plies() - 1 - ago) : Move.NONE;
  }

  boolean moved(int ago, int role) {
    return Move.role(move(ago)) == role;
  }

  boolean checked(int ago, int role) {
    return moved(ago, role) && Move.isCheck(move(ago));
  }

  /** Whether the reply to a move took the piece that made it. */
  boolean wasTaken(int ago) {
    return Move.isCapture(move(ago - 1)) && Move.to(move(ago - 1)) == Move.to(move(ago));
  }

  boolean gaveDoubleCheck(int ago) {
    return Squares.count(game.positionAfter(game.plies() - ago).checkers()) > 1;
  }

  boolean wasAttackerInCheck() {
    return game.plies() == 1 ? game.start().isCheck() : Move.isCheck(move(1));
  }

  /** Where the pieces that the mating move moved now stand. */
  long justMoved() {
    int move = move(0);
    if (Move.isCastling(move)) {
      return Squares.of(Castling.rookTarget(Move.from(move), Move.to(move)));
    }
    return move == Move.NONE ? 0 : Squares.of(Move.to(move));
  }

  /** The number of the mating move. */
  int moveNumber() {
    Position end = game.end();
    return end.turn() == Color.WHITE ? end.moveNumber() - 1 : end.moveNumber();
  }
}
