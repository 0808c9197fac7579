package escaque.problem;

import escaque.rules.Letter;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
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
  private final ScoreStyle style;

  private RefusedMove(Position position, int written, ScoreStyle style, String text) {
    this.position = position;
    this.written = written;
    this.notation = style.notation();
    this.text = text;
    this.style = style;
  }

  public static Finding explain(Position position, int written, ScoreStyle style, String text) {
    return new RefusedMove(position, written, style, text).explain();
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
      return WrittenMove.isDescriptive(written) ? otherLanguage() : unknownLetter();
    }
    if (!Moves.anyLegal(position)) {
      return position.isCheck()
          ? finding(Code.MOVE_AFTER_MATE, "comes after checkmate", "llega después del jaque mate")
          : finding(
              Code.MOVE_AFTER_STALEMATE, "comes after stalemate", "llega con el rey ya ahogado");
    }
    return switch (WrittenMove.form(written)) {
      case WrittenMove.PASS -> RefusedPieceMove.unansweredCheck(position, style, text);
      case WrittenMove.DESCRIPTIVE ->
          new RefusedDescriptiveMove(position, written, style, text).explain();
      case WrittenMove.SHORT_CASTLING, WrittenMove.LONG_CASTLING ->
          illegal(Code.ILLEGAL_CASTLING, text, RefusedCastling.reason(position, written, style));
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
          text,
          new Phrase("no pawn can make that capture", "ningún peón puede hacer esa captura"));
    }
    int role = MoveResolver.role(position, written, notation);
    return new RefusedPieceMove(
            position, style, text, role, WrittenMove.origins(written), WrittenMove.to(written))
        .explain();
  }

  private Finding ambiguous(List<Integer> readings) {
    long pieces = 0;
    List<String> spellings = new ArrayList<>();
    for (int move : readings) {
      pieces |= Squares.of(Move.from(move));
      spellings.add(style.move(position, move));
    }
    return Finding.of(
            Code.AMBIGUOUS_MOVE,
            "`{0}` fits {1}",
            "`{0}` vale para {1}",
            text,
            Names.pieces(position, pieces, style))
        .withHelp("write {0}", "escriba {0}", Names.choices(spellings));
  }

  private Finding otherLanguage() {
    return Finding.of(
        Code.UNREADABLE_MOVE,
        "`{0}` is descriptive notation, but not in the language of this score ({1})",
        "`{0}` es notación descriptiva, pero no en el idioma de esta partida ({1})",
        text,
        notation.code());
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

  static Finding illegal(Code code, String text, Phrase reason) {
    return Finding.of(code, "`{0}` is illegal: {1}", "`{0}` es ilegal: {1}", text, reason);
  }

  private Finding finding(Code code, String english, String spanish) {
    return Finding.of(code, "`{0}` " + english, "`{0}` " + spanish, text);
  }
}
