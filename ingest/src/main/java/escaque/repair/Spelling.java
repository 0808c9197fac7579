package escaque.repair;

import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.rules.WrittenMove;

/**
 * How far a legal move is from a written one, in slips of the pen. It compares what the two say, so
 * it is the same in any language and style; capture and check marks are weighed elsewhere.
 */
final class Spelling {
  private Spelling() {}

  static int distance(int written, int move, Notation notation) {
    int form = WrittenMove.form(written);
    boolean saysCastling = form == WrittenMove.SHORT_CASTLING || form == WrittenMove.LONG_CASTLING;
    if (saysCastling || Move.isCastling(move)) {
      return saysCastling && Move.isCastling(move) ? 1 : 4;
    }
    int said = WrittenMove.to(written);
    int to = Move.to(move);
    int slips =
        differs(Square.file(said), Square.file(to)) + differs(Square.rank(said), Square.rank(to));
    int promotion = WrittenMove.promotionLetter(written);
    slips += differs(promotion == 0 ? Role.NONE : notation.role(promotion), Move.promotion(move));
    int role =
        form == WrittenMove.COORDINATES
            ? Move.role(move)
            : notation.role(WrittenMove.letter(written));
    return slips
        + (role == Move.role(move) ? originSlips(written, move) : pieceSlips(written, role, move));
  }

  private static int originSlips(int written, int move) {
    long origins = WrittenMove.origins(written);
    int from = Move.from(move);
    if (Move.role(move) == Role.PAWN && Squares.count(origins) > 1) {
      boolean saidPush = Squares.contains(origins, WrittenMove.to(written));
      // A push has no origin of its own; changing it for a capture adds a file and an x.
      if (saidPush && !WrittenMove.hasCaptureMark(written)) {
        return Move.isCapture(move) ? 1 : 0;
      }
      return Move.isCapture(move) && Squares.contains(origins, from) ? 0 : 1;
    }
    if (origins == Squares.ALL) {
      return San.namesOrigin(move) ? 1 : 0;
    }
    if (Squares.count(origins) == 1) {
      int said = Squares.first(origins);
      return differs(Square.file(said), Square.file(from))
          + differs(Square.rank(said), Square.rank(from));
    }
    return Squares.contains(origins, from) ? 0 : 1;
  }

  /** Another piece is one slip, and more if the origin must change with it. */
  private static int pieceSlips(int written, int saidRole, int move) {
    long origins = WrittenMove.origins(written);
    boolean namedOrigin = saidRole != Role.PAWN && origins != Squares.ALL;
    boolean keepsOrigin = namedOrigin && Squares.contains(origins, Move.from(move));
    return 1 + (keepsOrigin || (!namedOrigin && !San.namesOrigin(move)) ? 0 : 1);
  }

  private static int differs(int one, int other) {
    return one == other ? 0 : 1;
  }
}
