package escaque.analysis.solver;

import escaque.rules.Attacks;
import escaque.rules.Castling;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;

/** Lists the moves that may give check, which is all that the last move of a mate can be. */
final class Checks {
  private Checks() {}

  /** Fills the array with legal moves, among them every check, and counts them. */
  static int candidates(Position position, int[] moves) {
    int king = position.king(Color.opposite(position.turn()));
    long uncovering = uncovering(position, king);
    // A piece checks from the squares that it would attack if it stood where the king does.
    long open = ~position.ours();
    long straight = Attacks.rook(king, position.occupied()) & open;
    long diagonal = Attacks.bishop(king, position.occupied()) & open;
    int count = addPieceMoves(position, Role.QUEEN, straight | diagonal, uncovering, moves, 0);
    count = addPieceMoves(position, Role.ROOK, straight, uncovering, moves, count);
    count = addPieceMoves(position, Role.BISHOP, diagonal, uncovering, moves, count);
    count = addPieceMoves(position, Role.KNIGHT, Attacks.knight(king), uncovering, moves, count);
    count = addPawnMoves(position, king, uncovering, moves, count);
    return addKingMoves(position, uncovering, moves, count);
  }

  /** Our pieces that stand alone between one of our sliders and the enemy king. */
  private static long uncovering(Position position, int king) {
    long blockers = 0;
    for (long rest = position.snipers() & position.ours();
        rest != 0;
        rest = Squares.withoutFirst(rest)) {
      long between = Attacks.between(king, Squares.first(rest)) & position.occupied();
      blockers |= Squares.withoutFirst(between) == 0 ? between : 0;
    }
    return blockers & position.ours();
  }

  private static int addPieceMoves(
      Position position, int role, long checking, long uncovering, int[] moves, int filled) {
    int count = filled;
    for (long rest = position.pieces(role) & position.ours();
        rest != 0;
        rest = Squares.withoutFirst(rest)) {
      int from = Squares.first(rest);
      long targets =
          reach(role, from) & (Squares.contains(uncovering, from) ? Squares.ALL : checking);
      for (; targets != 0; targets = Squares.withoutFirst(targets)) {
        int to = Squares.first(targets);
        if (Moves.obstacles(position, from, to) == 0) {
          count =
              addIfLegal(Moves.find(position, role, Squares.of(from), to, Role.NONE), moves, count);
        }
      }
    }
    return count;
  }

  /** What a piece attacks on an empty board. */
  private static long reach(int role, int from) {
    return switch (role) {
      case Role.KNIGHT -> Attacks.knight(from);
      case Role.BISHOP -> Attacks.bishopLines(from);
      case Role.ROOK -> Attacks.rookLines(from);
      default -> Attacks.bishopLines(from) | Attacks.rookLines(from);
    };
  }

  private static int addPawnMoves(
      Position position, int king, long uncovering, int[] moves, int filled) {
    int us = position.turn();
    int them = Color.opposite(us);
    int step = Color.pawnStep(us);
    long skipped = position.skipped();
    long checking = Attacks.pawn(them, king) | skipped;
    long alwaysTried = uncovering | Squares.rank(Color.homeRank(them) - Integer.signum(step));
    long behind = Long.rotateRight(checking, step);
    long near = behind | behind << 1 | behind >>> 1 | Long.rotateRight(behind, step);
    int count = filled;
    for (long rest = position.pieces(us, Role.PAWN) & (near | alwaysTried);
        rest != 0;
        rest = Squares.withoutFirst(rest)) {
      long pawn = Long.lowestOneBit(rest);
      int from = Squares.first(rest);
      long pushes = Long.rotateLeft(pawn, step) | Long.rotateLeft(pawn, 2 * step);
      long targets =
          (pushes & ~position.occupied())
              | (Attacks.pawn(us, from) & (position.theirs() | skipped));
      count =
          add(
              position,
              Role.PAWN,
              from,
              (pawn & alwaysTried) != 0 ? targets : targets & checking,
              moves,
              count);
    }
    return count;
  }

  private static int addKingMoves(Position position, long uncovering, int[] moves, int filled) {
    int from = position.king(position.turn());
    int count = filled;
    if (Squares.contains(uncovering, from)) {
      count = add(position, Role.KING, from, Attacks.king(from), moves, count);
    }
    for (long rest = position.castlingRooks() & position.ours();
        rest != 0;
        rest = Squares.withoutFirst(rest)) {
      int rook = Squares.first(rest);
      if ((Attacks.between(from, rook) & position.occupied()) == 0) {
        count = addIfLegal(Castling.move(position, rook), moves, count);
      }
    }
    return count;
  }

  private static int add(
      Position position, int role, int from, long targets, int[] moves, int filled) {
    int count = filled;
    for (long rest = targets & ~position.ours(); rest != 0; rest = Squares.withoutFirst(rest)) {
      int to = Squares.first(rest);
      boolean promotes = role == Role.PAWN && Squares.contains(Squares.BACK_RANKS, to);
      int last = promotes ? Role.QUEEN : Role.NONE;
      for (int promotion = promotes ? Role.KNIGHT : Role.NONE; promotion <= last; promotion++) {
        count =
            addIfLegal(Moves.find(position, role, Squares.of(from), to, promotion), moves, count);
      }
    }
    return count;
  }

  private static int addIfLegal(int move, int[] moves, int count) {
    moves[count] = move;
    return move == Move.NONE ? count : count + 1;
  }
}
