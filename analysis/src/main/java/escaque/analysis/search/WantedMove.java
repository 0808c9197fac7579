package escaque.analysis.search;

import escaque.rules.Letter;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.rules.WrittenMove;
import java.io.Serializable;

/**
 * One half-move of a {@link MoveSearch}. All that its text states must be true of the move that was
 * played, and what it leaves out is not compared.
 */
final class WantedMove implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int written;
  private final Notation notation;
  private final boolean isMirrored;
  private final int form;
  private final int role;
  private final int promotion;
  private final long origins;
  private final int to;

  /** Text that the stored SAN of any such move has; empty if they have none in common. */
  private final String requiredText;

  WantedMove(int written, Notation notation, boolean isMirrored) {
    this.written = written;
    this.notation = notation;
    this.isMirrored = isMirrored;
    form = WrittenMove.form(written);
    role = notation.role(WrittenMove.letter(written));
    int letter = WrittenMove.promotionLetter(written);
    promotion = letter == Letter.NONE ? Role.NONE : notation.role(letter);
    origins =
        isMirrored ? Long.reverseBytes(WrittenMove.origins(written)) : WrittenMove.origins(written);
    to = WrittenMove.to(written) ^ (isMirrored ? 56 : 0);
    requiredText =
        switch (form) {
          case WrittenMove.SHORT_CASTLING -> "O-O";
          case WrittenMove.LONG_CASTLING -> "O-O-O";
          case WrittenMove.PASS -> "--";
          case WrittenMove.FILES_ONLY -> "x" + Square.fileLetter(to);
          default ->
              mayCastle() ? "" : (WrittenMove.hasCaptureMark(written) ? "x" : "") + Square.name(to);
        };
  }

  WantedMove mirrored() {
    return new WantedMove(written, notation, !isMirrored);
  }

  String requiredText() {
    return requiredText;
  }

  /** False only if the stored word between these places cannot be such a move. */
  boolean maySpell(String moves, int start, int end) {
    if (form == WrittenMove.ALGEBRAIC && !requiredText.isEmpty()) {
      char initial = moves.charAt(start);
      if (role == Role.PAWN ? initial < 'a' : initial != Role.letter(role)) {
        return false;
      }
    }
    for (int at = end - requiredText.length(); at >= start; at--) {
      if (moves.startsWith(requiredText, at)) {
        return true;
      }
    }
    return false;
  }

  /** Takes a move that has just been played, and the position after it. */
  boolean is(int move, Position after) {
    return goesThere(move)
        && (promotion == Role.NONE || promotion == Move.promotion(move))
        && !WrittenMove.hasFalseCaptureMark(written, move)
        && !WrittenMove.hasFalseCheckMark(written, after);
  }

  private boolean goesThere(int move) {
    if (Move.isPass(move)) {
      return form == WrittenMove.PASS;
    }
    boolean comesFrom = Squares.contains(origins, Move.from(move));
    if (Move.isCastling(move)) {
      int wing =
          Move.isShortCastling(move) ? WrittenMove.SHORT_CASTLING : WrittenMove.LONG_CASTLING;
      return form == wing
          || (mayCastle() && comesFrom && (to == Move.landing(move) || to == Move.to(move)));
    }
    return comesFrom
        && switch (form) {
          case WrittenMove.ALGEBRAIC -> Move.to(move) == to && Move.role(move) == role;
          case WrittenMove.COORDINATES -> Move.to(move) == to;
          case WrittenMove.FILES_ONLY ->
              Square.file(Move.to(move)) == Square.file(to) && Move.role(move) == Role.PAWN;
          default -> false;
        };
  }

  /** Engines write castling by its squares: {@code e1g1}, or the king onto its rook. */
  private boolean mayCastle() {
    return (form == WrittenMove.COORDINATES || role == Role.KING)
        && Squares.count(origins) == 1
        && (origins & Squares.BACK_RANKS & Squares.rank(Square.rank(to))) != 0;
  }
}
