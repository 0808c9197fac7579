package escaque.rules;

import java.util.List;

/** Finds the legal move that a written move means. */
public final class MoveResolver {
  private MoveResolver() {}

  /** The one legal move that fits, or {@link Move#NONE} if none does or several do. */
  public static int resolve(Position position, int written, Notation notation) {
    int draft = Draft.of(written, notation);
    return Move.role(draft) == Role.NONE
        ? resolveByForm(position, written, notation)
        : Moves.findDrafted(position, draft);
  }

  /** The role that would move: the letter's, or for bare coordinates that of the piece there. */
  public static int role(Position position, int written, Notation notation) {
    return WrittenMove.form(written) == WrittenMove.COORDINATES
        ? position.roleAt(Squares.first(WrittenMove.origins(written)))
        : notation.role(WrittenMove.letter(written));
  }

  /** The rook that the move would castle with, or no square. */
  public static int castlingRook(Position position, int written) {
    return switch (WrittenMove.form(written)) {
      case WrittenMove.SHORT_CASTLING -> Castling.shortRook(position);
      case WrittenMove.LONG_CASTLING -> Castling.longRook(position);
      default -> Square.NONE;
    };
  }

  /** {@link #resolve} with no {@link Draft}, as a move whose draft is blank needs. */
  public static int resolveByForm(Position position, int written, Notation notation) {
    return switch (WrittenMove.form(written)) {
      case WrittenMove.ALGEBRAIC, WrittenMove.COORDINATES -> bySquares(position, written, notation);
      case WrittenMove.FILES_ONLY -> pawnCaptureOnAnyRank(position, written, notation);
      case WrittenMove.DESCRIPTIVE -> {
        List<Integer> readings =
            DescriptiveResolver.readings(position, written, notation, HomeWings.UNKNOWN);
        yield readings.size() == 1 ? readings.get(0) : Move.NONE;
      }
      case WrittenMove.PASS -> position.isCheck() || position.isStalemate() ? Move.NONE : Move.PASS;
      default -> Castling.move(position, castlingRook(position, written));
    };
  }

  private static int find(Position position, int written, Notation notation, int role, int to) {
    int promotion = Role.NONE;
    if (WrittenMove.promotionLetter(written) != Letter.NONE) {
      promotion = notation.role(WrittenMove.promotionLetter(written));
      if (promotion == Role.NONE) {
        return Move.NONE;
      }
    }
    return Moves.find(position, role, WrittenMove.origins(written), to, promotion);
  }

  private static int bySquares(Position position, int written, Notation notation) {
    int role = role(position, written, notation);
    int move = find(position, written, notation, role, WrittenMove.to(written));
    return move == Move.NONE && role == Role.KING ? castlingBySquares(position, written) : move;
  }

  /** Castling as engines write it: the king goes two squares, or onto its own rook. */
  private static int castlingBySquares(Position position, int written) {
    int king = position.king(position.turn());
    int to = WrittenMove.to(written);
    int rook = to > king ? Castling.shortRook(position) : Castling.longRook(position);
    boolean fits =
        WrittenMove.origins(written) == Squares.of(king)
            && WrittenMove.promotionLetter(written) == Letter.NONE
            && (to == rook || (to == Castling.kingTarget(king, rook) && Math.abs(to - king) > 1));
    return fits ? Castling.move(position, rook) : Move.NONE;
  }

  private static int pawnCaptureOnAnyRank(Position position, int written, Notation notation) {
    int found = Move.NONE;
    for (int to = WrittenMove.to(written); to < 64; to += 8) {
      int move = find(position, written, notation, Role.PAWN, to);
      if (move != Move.NONE && found != Move.NONE) {
        return Move.NONE;
      }
      found |= move;
    }
    return found;
  }
}
