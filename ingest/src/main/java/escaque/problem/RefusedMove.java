package escaque.problem;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Letter;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.rules.WrittenMove;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** Says in chess terms why the resolver found no one legal move for what the score says. */
public final class RefusedMove {
  private final Position position;
  private final int written;
  private final Notation notation;
  private final String text;
  private final int role;
  private final int to;
  private final long origins;

  private RefusedMove(Position position, int written, Notation notation, String text) {
    this.position = position;
    this.written = written;
    this.notation = notation;
    this.text = text;
    this.role = MoveResolver.role(position, written, notation);
    this.to = WrittenMove.to(written);
    this.origins = WrittenMove.origins(written);
  }

  public static Finding explain(Position position, int written, Notation notation, String text) {
    return new RefusedMove(position, written, notation, text).explain();
  }

  /** The legal moves that an ambiguous move might mean; none if it fails for another reason. */
  public static List<Integer> readings(Position position, int written, Notation notation) {
    int role = MoveResolver.role(position, written, notation);
    int promotion = WrittenMove.promotionLetter(written);
    int promoted = promotion == Letter.NONE ? Role.NONE : notation.role(promotion);
    boolean anyRank = WrittenMove.form(written) == WrittenMove.FILES_ONLY;
    long targets = anyRank ? Squares.file(WrittenMove.to(written)) : 1L << WrittenMove.to(written);
    List<Integer> readings = new ArrayList<>();
    for (int move : Moves.legal(position)) {
      if (Move.role(move) == role
          && Move.promotion(move) == promoted
          && !Move.isCastling(move)
          && Squares.contains(targets, Move.to(move))
          && Squares.contains(WrittenMove.origins(written), Move.from(move))) {
        readings.add(San.marked(position, move));
      }
    }
    return readings;
  }

  private Finding explain() {
    if (!notation.knows(WrittenMove.letters(written))) {
      return unknownLetter();
    }
    if (!Moves.anyLegal(position)) {
      return position.isCheck()
          ? finding(Code.MOVE_AFTER_MATE, "comes after checkmate", "llega después del jaque mate")
          : finding(
              Code.MOVE_AFTER_STALEMATE, "comes after stalemate", "llega con el rey ya ahogado");
    }
    return switch (WrittenMove.form(written)) {
      case WrittenMove.PASS -> unansweredCheck();
      case WrittenMove.SHORT_CASTLING, WrittenMove.LONG_CASTLING ->
          illegal(Code.ILLEGAL_CASTLING, RefusedCastling.reason(position, written));
      default -> explainPieceMove();
    };
  }

  private Finding explainPieceMove() {
    List<Integer> readings = readings(position, written, notation);
    if (readings.size() > 1) {
      return ambiguous(readings);
    }
    if (WrittenMove.form(written) == WrittenMove.FILES_ONLY) {
      return illegal(
          Code.PIECE_CANNOT_REACH,
          new Phrase("no pawn can make that capture", "ningún peón puede hacer esa captura"));
    }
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
              Square.name(to)));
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
                  "no hay nada que capturar en {0}", Square.name(to)));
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
              Square.name(to),
              Names.pieces(position, threats));
    } else if (uncovered != 0) {
      reason =
          Phrase.of(
              "{0} is pinned to the king by {1}",
              "{0} está clavad{2} contra su rey por {1}",
              piece(from),
              Names.pieces(position, uncovered),
              Names.ending(role));
    } else {
      return unansweredCheck();
    }
    return illegal(Code.LEAVES_KING_IN_CHECK, reason);
  }

  private Finding unansweredCheck() {
    return illegal(
        Code.LEAVES_KING_IN_CHECK,
        Phrase.of(
            "it does not answer the check from {0}",
            "el rey sigue en jaque por {0}", Names.pieces(position, position.checkers())));
  }

  private Finding blocked(int from, int blocker) {
    return illegal(
        Code.PATH_BLOCKED,
        Phrase.of(
            "{0} is blocked by {1}",
            "{0} está bloquead{2} por {1}", piece(from), piece(blocker), Names.ending(role)));
  }

  private Finding outOfReach(long pieces) {
    return illegal(
        Code.PIECE_CANNOT_REACH,
        Phrase.of(
            "{0} cannot reach {1}",
            Squares.count(pieces) == 1 ? "{0} no llega a {1}" : "{0} no llegan a {1}",
            Names.pieces(position, pieces),
            Square.name(to)));
  }

  private Phrase noSuchPiece() {
    int first = Squares.first(origins);
    Phrase place;
    if (origins == Squares.ALL) {
      place = new Phrase("", "");
    } else if (Squares.count(origins) == 1) {
      place = Phrase.of(" on {0}", " en {0}", Square.name(first));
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

  private Finding ambiguous(List<Integer> readings) {
    long pieces = 0;
    List<String> spellings = new ArrayList<>();
    for (int move : readings) {
      pieces |= Squares.of(Move.from(move));
      spellings.add(San.of(move, notation));
    }
    return Finding.of(
            Code.AMBIGUOUS_MOVE,
            "`{0}` fits {1}",
            "`{0}` vale para {1}",
            text,
            Names.pieces(position, pieces))
        .withHelp("write {0}", "escriba {0}", Names.choices(spellings));
  }

  private Finding unknownLetter() {
    int letter = WrittenMove.letter(written);
    int unknown =
        notation.role(letter) == Role.NONE ? letter : WrittenMove.promotionLetter(written);
    return Finding.of(
            Code.UNREADABLE_MOVE,
            "`{0}` cannot be read: {1} is no piece in the notation of this score ({2})",
            "no se puede leer `{0}`: {1} no es una pieza en la notación de esta partida ({2})",
            text,
            Letter.text(unknown),
            notation.code())
        .withHelp(
            "if the score is in another language, name it with --notation",
            "si la partida está en otro idioma, indíquelo con --notation");
  }

  private Finding illegal(Code code, Phrase reason) {
    return Finding.of(code, "`{0}` is illegal: {1}", "`{0}` es ilegal: {1}", text, reason);
  }

  private Finding finding(Code code, String english, String spanish) {
    return Finding.of(code, "`{0}` " + english, "`{0}` " + spanish, text);
  }

  private Phrase piece(int square) {
    return Names.piece(position, square);
  }
}
