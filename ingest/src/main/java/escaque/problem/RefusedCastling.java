package escaque.problem;

import escaque.rules.Castling;
import escaque.rules.MoveResolver;
import escaque.rules.Position;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.text.Phrase;

/** Which of the conditions for castling fails. */
final class RefusedCastling {
  private RefusedCastling() {}

  static Phrase reason(Position position, int written, ScoreStyle style) {
    int rook = MoveResolver.castlingRook(position, written);
    if (rook == Square.NONE) {
      return Phrase.of(
          "{0} has lost the right to castle on that side, as the king or the rook has left home",
          "{0} ya no pueden enrocar por ese flanco, porque el rey o la torre dejó su casilla",
          Names.side(position.turn()));
    }
    long obstacles = Castling.obstacles(position, rook);
    if (obstacles != 0) {
      return Phrase.of(
          "{0} is in the way",
          "{0} está en medio", Names.piece(position, Squares.first(obstacles), style));
    }
    if (position.isCheck()) {
      return Phrase.of(
          "the king is in check from {0}",
          "el rey está en jaque por {0}", Names.pieces(position, position.checkers(), style));
    }
    int square = Castling.attackedOnTheWay(position, rook);
    int attacker = Squares.first(Castling.attackersOnTheWay(position, rook, square));
    boolean lands = square == Castling.kingTarget(position.king(position.turn()), rook);
    return Phrase.of(
        "the king would {0} {1}, which {2} attacks",
        "el rey {0} {1}, casilla atacada por {2}",
        lands ? new Phrase("land on", "quedaría en") : new Phrase("cross", "pasaría por"),
        style.square(position, square),
        Names.piece(position, attacker, style));
  }
}
