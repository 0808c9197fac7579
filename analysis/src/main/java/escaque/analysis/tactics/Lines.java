package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;

/** Pins and skewers: a bishop, rook or queen in line with two men of the side to move. */
final class Lines {
  private Lines() {}

  /** The sliders, of either side, that would attack a square on an empty board. */
  static long slidersAimedAt(Position position, int square) {
    long queens = position.pieces(Role.QUEEN);
    return (Attacks.rookLines(square) & (position.pieces(Role.ROOK) | queens))
        | (Attacks.bishopLines(square) & (position.pieces(Role.BISHOP) | queens));
  }

  /** The pins and skewers that a man has along some of the lines on which it attacks. */
  static int along(Position position, int slider, long lines) {
    long pieces = position.ours() & ~position.pieces(Role.PAWN);
    if ((lines & pieces & ~Attacks.king(slider) & ~Attacks.knight(slider)) == 0) {
      return 0;
    }
    long occupied = position.occupied();
    long fronts = Attacks.queen(slider, occupied) & lines & position.ours();
    long backs = Attacks.queen(slider, occupied ^ fronts) & lines & pieces & ~fronts;
    int motifs = 0;
    for (; backs != 0; backs = Squares.withoutFirst(backs)) {
      int back = Squares.first(backs);
      motifs |=
          motif(position, slider, Squares.first(Attacks.between(slider, back) & fronts), back);
    }
    return motifs;
  }

  private static int motif(Position position, int slider, int front, int back) {
    if (position.roleAt(back) == Role.KING) {
      return isAbsolutePin(position, slider, front) ? Motif.ABSOLUTE_PIN.bit() : 0;
    }
    if (Exchange.value(position, back) > Exchange.value(position, front)) {
      return isRelativePin(position, slider, front, back) ? Motif.RELATIVE_PIN.bit() : 0;
    }
    return isSkewer(position, slider, front, back) ? Motif.SKEWER.bit() : 0;
  }

  private static boolean isAbsolutePin(Position position, int slider, int front) {
    return couldLeaveTheLine(position, slider, front) && !Exchange.canBeTaken(position, slider, 1);
  }

  private static boolean isRelativePin(Position position, int slider, int front, int back) {
    return couldLeaveTheLine(position, slider, front)
        && winsWhatIsBehind(position, slider, front, back)
        && !Squares.contains(attacksOf(position, front), slider)
        && !Exchange.canBeTaken(position, slider, 1);
  }

  private static boolean isSkewer(Position position, int slider, int front, int back) {
    boolean mustMove =
        position.roleAt(front) == Role.KING
            || Exchange.wins(position, slider, front, position.occupied());
    return mustMove
        && winsWhatIsBehind(position, slider, front, back)
        && !Exchange.canBeTaken(position, slider, 0);
  }

  private static boolean winsWhatIsBehind(Position position, int slider, int front, int back) {
    return Exchange.wins(position, slider, back, position.occupied() ^ Squares.of(front));
  }

  /** A pawn leaves a file only to capture, and any other line only if it can move at all. */
  private static boolean couldLeaveTheLine(Position position, int slider, int front) {
    if (position.roleAt(front) != Role.PAWN) {
      return true;
    }
    boolean canCapture =
        (Attacks.pawn(position.turn(), front) & position.theirs() & ~Squares.of(slider)) != 0;
    boolean canAdvance =
        !Squares.contains(position.occupied(), front + Color.pawnStep(position.turn()));
    return canCapture || (canAdvance && Square.file(slider) != Square.file(front));
  }

  private static long attacksOf(Position position, int square) {
    return Reach.of(position.turn(), position.roleAt(square), square, position.occupied());
  }
}
