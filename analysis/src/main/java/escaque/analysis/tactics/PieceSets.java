package escaque.analysis.tactics;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;

/**
 * The position after a move, as the sets of men that tactics ask for again and again. Which men
 * attack a square cannot be predicted, so none of its answers takes a branch.
 */
final class PieceSets {
  static final int KINGS_VALUE = 100;
  private static final int[] VALUES = {0, 1, 3, 3, 5, 9, KINGS_VALUE, 0};

  Position position = Position.initial();

  /** The men of the side that has just moved. */
  long movers;

  /** The men of the side to move. */
  long enemies;

  long occupied;
  long pawns;
  long kings;

  /**
   * The sliders that may pin. A check that stands now will have been answered, so it pins nothing.
   */
  long snipers;

  void look(Position at) {
    position = at;
    movers = at.theirs();
    enemies = at.ours();
    occupied = at.occupied();
    snipers = at.snipers() & ~at.checkers();
    pawns = at.pieces(Role.PAWN);
    kings = at.pieces(Role.KING);
  }

  int mover() {
    return Color.opposite(position.turn());
  }

  /** What the man on a square is worth, in pawns. */
  int value(int square) {
    return valueOf(position.roleAt(square));
  }

  static int valueOf(int role) {
    return VALUES[role & 7];
  }

  long sliders() {
    return position.pieces(Role.BISHOP) | position.pieces(Role.ROOK) | position.pieces(Role.QUEEN);
  }

  long minorPieces() {
    return position.pieces(Role.KNIGHT) | position.pieces(Role.BISHOP);
  }

  int cheapest(long men) {
    long cheapest = orElse(men & ~kings, men);
    cheapest = orElse(men & position.pieces(Role.ROOK), cheapest);
    cheapest = orElse(men & minorPieces(), cheapest);
    return Squares.first(orElse(men & pawns, cheapest));
  }

  private static long orElse(long men, long otherwise) {
    return men | (otherwise & ~Squares.ifAny(men));
  }
}
