package escaque.analysis.mate;

import escaque.pgn.Game;
import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import java.util.function.IntPredicate;

/**
 * A checkmate in the terms that the patterns use, seen with one checking piece and one edge. A
 * double check, or a king in a corner, is seen in each way in turn.
 *
 * <p>Pieces are the attacker's. They cover a square if they attack it with the mated king lifted
 * off the board, pinned or not.
 */
final class Mate {
  final Position position;
  final History history;
  final int king;
  final int checker;

  /** The squares next to the king. */
  final long ring;

  /** The squares of the ring that hold the king's own men. */
  final long own;

  /** The other squares of the ring. */
  final long open;

  /** The open squares that the checker does not cover, its own square among them. */
  final long rest;

  /** The king's edge, or no squares. */
  final long edge;

  private final int attacker;
  private final int checkerRole;
  private final long occupied;

  Mate(Game game, int checker, long edge) {
    this.position = game.end();
    this.history = new History(game);
    this.checker = checker;
    this.edge = edge;
    attacker = Color.opposite(position.turn());
    checkerRole = position.roleAt(checker);
    king = position.king(position.turn());
    occupied = position.occupied() ^ Squares.of(king);
    ring = Attacks.king(king);
    own = ring & position.ours();
    open = ring & ~own;
    rest = open & ~coveredBy(checker);
  }

  /** The attacker's pieces of a role, the checker aside. */
  long other(int role) {
    return position.theirs() & position.pieces(role) & ~Squares.of(checker);
  }

  long all(int role) {
    return position.theirs() & position.pieces(role);
  }

  long otherRooksAndQueens() {
    return other(Role.ROOK) | other(Role.QUEEN);
  }

  boolean checks(int role) {
    return checkerRole == role;
  }

  boolean checksFrom(int role, long squares) {
    return checks(role) && Squares.contains(squares, checker);
  }

  boolean rookOrQueenChecksFrom(long squares) {
    return checksFrom(Role.ROOK, squares) || checksFrom(Role.QUEEN, squares);
  }

  boolean isSingleCheck() {
    return Squares.count(position.checkers()) == 1;
  }

  boolean isOnEdge() {
    return edge != 0;
  }

  boolean isInCorner() {
    return Squares.contains(Geometry.CORNERS, king);
  }

  long sideAdjacent() {
    return ring & Attacks.rookLines(king);
  }

  long cornerAdjacent() {
    return ring & Attacks.bishopLines(king);
  }

  long distant() {
    return ~ring;
  }

  /** The square so many steps from the king straight towards the centre; none off the edge. */
  long inFront(int steps) {
    return Geometry.inwards(edge, Squares.of(king), steps);
  }

  /** The file or rank beside the king's edge; none off the edge. */
  long nextLineIn() {
    return Geometry.inwards(edge, edge, 1);
  }

  boolean areOwn(long squares) {
    return (squares & ~own) == 0;
  }

  /** Squares named as for a mated Black, and so flipped for a mated White. */
  long forBlack(long squares) {
    return attacker == Color.WHITE ? squares : Long.reverseBytes(squares);
  }

  boolean isKingOn(long squareForBlack) {
    return Squares.contains(forBlack(squareForBlack), king);
  }

  long homeRank() {
    return Squares.rank(Color.homeRank(position.turn()));
  }

  long coveredBy(int piece) {
    return Attacks.of(attacker, position.roleAt(piece), piece, occupied);
  }

  long coveredByAll(long pieces) {
    long covered = 0;
    for (long left = pieces; left != 0; left = Squares.withoutFirst(left)) {
      covered |= coveredBy(Squares.first(left));
    }
    return covered;
  }

  /** Whether these pieces together cover all these squares. */
  boolean cover(long pieces, long squares) {
    return (squares & ~coveredByAll(pieces)) == 0;
  }

  /** The attacker's men that cover a square. */
  long covering(int square) {
    return position.attackers(square, attacker, occupied);
  }

  /** Those of these pieces that protect the checker. */
  long protecting(long pieces) {
    return pieces == 0 ? 0 : pieces & covering(checker);
  }

  boolean isProtectedBy(long pieces) {
    return protecting(pieces) != 0;
  }

  /** Whether the checker leaves some open squares uncovered, and these pieces cover them all. */
  boolean coverTheRest(long pieces) {
    return rest != 0 && cover(pieces, rest);
  }

  boolean oneCoversTheRest(long pieces) {
    return any(pieces, piece -> coverTheRest(Squares.of(piece)));
  }

  static boolean any(long squares, IntPredicate test) {
    for (long left = squares; left != 0; left = Squares.withoutFirst(left)) {
      if (test.test(Squares.first(left))) {
        return true;
      }
    }
    return false;
  }

  static boolean every(long squares, IntPredicate test) {
    return !any(squares, test.negate());
  }
}
