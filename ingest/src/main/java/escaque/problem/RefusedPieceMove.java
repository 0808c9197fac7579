package escaque.problem;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.text.Phrase;

/** Says why no piece of a role can go from any of some squares to another. */
final class RefusedPieceMove {
  private final Position position;
  private final ScoreStyle style;
  private final String text;
  private final int role;
  private final long origins;
  private final int to;

  RefusedPieceMove(
      Position position, ScoreStyle style, String text, int role, long origins, int to) {
    this.position = position;
    this.style = style;
    this.text = text;
    this.role = role;
    this.origins = origins;
    this.to = to;
  }

  Finding explain() {
    long pieces = position.pieces(position.turn(), role) & origins;
    if (role == Role.NONE || pieces == 0) {
      return illegal(Code.PIECE_CANNOT_REACH, noSuchPiece());
    }
    if ((Moves.legalOrigins(position, role, to) & origins) != 0) {
      return illegal(Code.ILLEGAL_PROMOTION, badPromotion());
    }
    long aimed = Moves.originsOnEmptyBoard(position, role, to) & origins;
    for (long rest = aimed; rest != 0; rest = Squares.withoutFirst(rest)) {
      if (Moves.obstacles(position, Squares.first(rest), to) == 0) {
        return exposedKing(Squares.first(rest));
      }
    }
    if (Squares.contains(position.ours(), to) && (aimed != 0 || isPawnCapture(pieces))) {
      return illegal(
          Code.OWN_PIECE_ON_SQUARE,
          Phrase.of(
              "{0}'s own {1} stands on {2}",
              "{0} ya tienen su {1} en {2}",
              Names.side(position.turn()),
              Names.role(position.roleAt(to)),
              style.square(position, to)));
    }
    if (aimed != 0) {
      int from = Squares.first(aimed);
      return blocked(from, Squares.first(Attacks.between(from, to) & position.occupied()));
    }
    return role == Role.PAWN ? explainPawnMove(pieces) : outOfReach(pieces);
  }

  private Finding explainPawnMove(long pawns) {
    int them = Color.opposite(position.turn());
    int behind = to - Color.pawnStep(position.turn());
    int rank = Math.abs(Square.rank(to) - Color.homeRank(position.turn()));
    if (isPawnCapture(pawns)) {
      boolean passed = rank == 5 && Squares.contains(position.pieces(them, Role.PAWN), behind);
      return passed
          ? illegal(
              Code.ILLEGAL_EN_PASSANT,
              Phrase.of(
                  "{0} can be taken en passant only right after its double step",
                  "{0} solo puede capturarse al paso justo tras su avance doble", piece(behind)))
          : illegal(
              Code.PIECE_CANNOT_REACH,
              Phrase.of(
                  "there is nothing to capture on {0}",
                  "no hay nada que capturar en {0}", style.square(position, to)));
    }
    if (rank > 1 && Squares.contains(pawns, behind)) {
      return blocked(behind, to);
    }
    return outOfReach(pawns);
  }

  private boolean isPawnCapture(long pieces) {
    return role == Role.PAWN && (Attacks.pawn(Color.opposite(position.turn()), to) & pieces) != 0;
  }

  private Finding exposedKing(int from) {
    long threats = Moves.threatsAfter(position, role, from, to);
    long uncovered = threats & ~position.checkers();
    Phrase reason;
    if (role == Role.KING) {
      reason =
          Phrase.of(
              "on {0} the king would be in check from {1}",
              "en {0} el rey quedaría atacado por {1}",
              style.square(position, to),
              Names.pieces(position, threats, style));
    } else if (uncovered != 0) {
      reason =
          Phrase.of(
              "{0} is pinned to the king by {1}",
              "{0} está clavad{2} contra su rey por {1}",
              piece(from),
              Names.pieces(position, uncovered, style),
              Names.ending(role));
    } else {
      return unansweredCheck(position, style, text);
    }
    return illegal(Code.LEAVES_KING_IN_CHECK, reason);
  }

  static Finding unansweredCheck(Position position, ScoreStyle style, String text) {
    return RefusedMove.illegal(
        Code.LEAVES_KING_IN_CHECK,
        text,
        Phrase.of(
            "it does not answer the check from {0}",
            "el rey sigue en jaque por {0}", Names.pieces(position, position.checkers(), style)));
  }

  private Finding blocked(int from, int blocker) {
    return illegal(
        Code.PATH_BLOCKED,
        Phrase.of(
            "{0} is blocked by {1}",
            "{0} está bloquead{2} por {1}", piece(from), piece(blocker), Names.ending(role)));
  }

  private Finding outOfReach(long pieces) {
    String square = style.square(position, to);
    return illegal(
        Code.PIECE_CANNOT_REACH, outOfReach(position, pieces, Phrase.same(square), style));
  }

  static Phrase outOfReach(Position position, long pieces, Phrase target, ScoreStyle style) {
    return Phrase.of(
        "{0} cannot reach {1}",
        Squares.count(pieces) == 1 ? "{0} no llega a {1}" : "{0} no llegan a {1}",
        Names.pieces(position, pieces, style),
        target);
  }

  private Phrase noSuchPiece() {
    int first = Squares.first(origins);
    Phrase place;
    if (origins == Squares.ALL) {
      place = new Phrase("", "");
    } else if (Squares.count(origins) == 1) {
      place = Phrase.of(" on {0}", " en {0}", style.square(position, first));
    } else if (origins == Squares.file(Square.file(first))) {
      place = Phrase.of(" on the {0}-file", " en la columna {0}", Square.fileLetter(first));
    } else {
      place = Phrase.of(" on rank {0}", " en la fila {0}", Square.rankDigit(first));
    }
    return Phrase.of(
        "{0} has {1}{2}",
        "{0} no tienen {1}{2}", Names.side(position.turn()), Names.none(role), place);
  }

  private Phrase badPromotion() {
    if (role != Role.PAWN) {
      return new Phrase("only a pawn can promote", "solo un peón puede promocionar");
    }
    if (!Squares.contains(Squares.BACK_RANKS, to)) {
      return new Phrase(
          "a pawn promotes only on the last rank", "un peón solo promociona en la última fila");
    }
    return new Phrase(
        "a pawn on the last rank must become a queen, rook, bishop or knight",
        "un peón en la última fila debe cambiarse por dama, torre, alfil o caballo");
  }

  private Finding illegal(Code code, Phrase reason) {
    return RefusedMove.illegal(code, text, reason);
  }

  private Phrase piece(int square) {
    return Names.piece(position, square, style);
  }
}
