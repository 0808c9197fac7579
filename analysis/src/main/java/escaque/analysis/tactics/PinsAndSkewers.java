package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Square;
import escaque.rules.Squares;

/** Pins and skewers: a bishop, rook or queen in line with two men of the side to move. */
final class PinsAndSkewers {
  private final Replies replies;

  PinsAndSkewers(Replies replies) {
    this.replies = replies;
  }

  /** The pin or skewer, if any, of the first two enemies on one of a slider's lines. */
  int motif(PieceSets board, int slider, int front, int back) {
    if (Squares.contains(board.pawns, back)) {
      return 0;
    }
    if (Squares.contains(board.kings, back)) {
      return isAbsolutePin(board, slider, front) ? Motif.ABSOLUTE_PIN.bit() : 0;
    }
    if (board.value(back) > board.value(front)) {
      return isRelativePin(board, slider, front, back) ? Motif.RELATIVE_PIN.bit() : 0;
    }
    return isSkewer(board, slider, front, back) ? Motif.SKEWER.bit() : 0;
  }

  private static boolean isAbsolutePin(PieceSets board, int slider, int front) {
    return couldLeaveTheLine(board, slider, front) && !Exchange.canBeTaken(board, slider, 1);
  }

  private boolean isRelativePin(PieceSets board, int slider, int front, int back) {
    return couldLeaveTheLine(board, slider, front)
        && winsWhatIsBehind(board, slider, front, back)
        && !hitsBack(board, slider, front)
        && !Exchange.canBeTaken(board, slider, 1)
        && replies.allUncoveringLose(slider, front, back);
  }

  private boolean isSkewer(PieceSets board, int slider, int front, int back) {
    boolean mustMove =
        Squares.contains(board.kings, front) || Exchange.wins(board, slider, front, board.occupied);
    return mustMove
        && winsWhatIsBehind(board, slider, front, back)
        && !Exchange.canBeTaken(board, slider, 0)
        && replies.allLose(slider, Squares.of(front), Squares.of(back));
  }

  private static boolean winsWhatIsBehind(PieceSets board, int slider, int front, int back) {
    return Exchange.wins(board, slider, back, board.occupied ^ Squares.of(front));
  }

  /** A pawn leaves a file only to capture, and any other line only if it can move at all. */
  private static boolean couldLeaveTheLine(PieceSets board, int slider, int front) {
    if (!Squares.contains(board.pawns, front)) {
      return true;
    }
    int color = board.position.turn();
    boolean canCapture = (Attacks.pawn(color, front) & board.movers & ~Squares.of(slider)) != 0;
    boolean canAdvance = !Squares.contains(board.occupied, front + Color.pawnStep(color));
    return canCapture || (canAdvance && Square.file(slider) != Square.file(front));
  }

  /** Nothing stands between the two. */
  private static boolean hitsBack(PieceSets board, int slider, int front) {
    long reach = Reach.unblocked(board.position.turn(), board.position.roleAt(front), front);
    return Squares.contains(reach, slider);
  }
}
