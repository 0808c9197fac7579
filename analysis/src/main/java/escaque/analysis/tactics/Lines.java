package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;

/** Pins and skewers: a bishop, rook or queen in line with two men of the side to move. */
final class Lines {
  /** By square: its file, its rank and its two diagonals. */
  private static final long[] THROUGH = new long[4 * 64];

  static {
    for (int square = 0; square < 64; square++) {
      THROUGH[4 * square] = Squares.file(Square.file(square));
      THROUGH[4 * square + 1] = Squares.rank(Square.rank(square));
      for (long rest = Attacks.bishop(square, 0); rest != 0; rest = Squares.withoutFirst(rest)) {
        int other = Squares.first(rest);
        boolean rises = (Square.file(other) > Square.file(square)) == (other > square);
        THROUGH[4 * square + (rises ? 2 : 3)] |= Squares.of(other);
      }
    }
  }

  private Lines() {}

  /** The whole lines through a square on which any of these men stand. */
  static long across(int square, long men) {
    long lines = 0;
    for (int index = 0; index < 4; index++) {
      long line = THROUGH[(4 * square + index) & 0xff];
      lines |= line & (-(long) Squares.count(line & men) >> 63);
    }
    return lines;
  }

  /** The pins and skewers that stand against the side to move, however long they have stood. */
  static int standing(Position position) {
    int motifs = 0;
    for (long rest = position.theirs() & sliders(position); rest != 0; rest &= rest - 1) {
      int slider = Squares.first(rest);
      motifs |= madeBy(position, slider, slider, 0);
    }
    return motifs;
  }

  static long sliders(Position position) {
    return position.pieces(Role.BISHOP) | position.pieces(Role.ROOK) | position.pieces(Role.QUEEN);
  }

  /** The squares that the man on a square attacks along lines; none if it does not slide. */
  static long reach(Position position, int square, long occupied) {
    long queens = position.pieces(Role.QUEEN);
    long asBishop = -((position.pieces(Role.BISHOP) | queens) >>> square & 1);
    long asRook = -((position.pieces(Role.ROOK) | queens) >>> square & 1);
    return (Attacks.bishop(square, occupied) & asBishop)
        | (Attacks.rook(square, occupied) & asRook);
  }

  /**
   * The pins and skewers that a slider has and did not have before the move.
   *
   * @param origin where it stood then
   * @param occupiedBefore where all the men stood then
   */
  static int madeBy(Position position, int slider, int origin, long occupiedBefore) {
    long occupied = position.occupied();
    long fronts = reach(position, slider, occupied) & position.ours();
    long pieces = position.ours() & ~position.pieces(Role.PAWN);
    long backs = reach(position, slider, occupied ^ fronts) & pieces & ~fronts;
    int motifs = 0;
    for (; backs != 0; backs = Squares.withoutFirst(backs)) {
      int back = Squares.first(backs);
      long front = Attacks.between(slider, back) & fronts;
      int motif = motif(position, slider, Squares.first(front), back);
      if (motif != 0 && (Attacks.between(origin, back) & occupiedBefore) != front) {
        motifs |= motif;
      }
    }
    return motifs;
  }

  private static int motif(Position position, int slider, int front, int back) {
    if (position.roleAt(back) == Role.KING) {
      return isAbsolutePin(position, slider, front) ? Motif.ABSOLUTE_PIN.bit() : 0;
    }
    if (Exchange.value(position.roleAt(back)) > Exchange.value(position.roleAt(front))) {
      return isRelativePin(position, slider, front, back) ? Motif.RELATIVE_PIN.bit() : 0;
    }
    return isSkewer(position, slider, front, back) ? Motif.SKEWER.bit() : 0;
  }

  private static boolean isAbsolutePin(Position position, int slider, int front) {
    return couldLeaveTheLine(position, slider, front) && !Exchange.canBeTaken(position, slider, 1);
  }

  private static boolean isRelativePin(Position position, int slider, int front, int back) {
    return winsWhatIsBehind(position, slider, front, back)
        && couldLeaveTheLine(position, slider, front)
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
        (attacksOf(position, front) & position.theirs() & ~Squares.of(slider)) != 0;
    boolean canAdvance =
        !Squares.contains(position.occupied(), front + Color.pawnStep(position.turn()));
    return canCapture || (canAdvance && Square.file(slider) != Square.file(front));
  }

  private static long attacksOf(Position position, int square) {
    return Attacks.of(position.turn(), position.roleAt(square), square, position.occupied());
  }
}
