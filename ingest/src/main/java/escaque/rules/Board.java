package escaque.rules;

/**
 * Which role stands on which square, whatever its colour. {@link Position} extends it rather than
 * holds it, which spares every move a pointer.
 */
public abstract sealed class Board permits Position {
  /** By role; the entry of no role only takes the blow of a move that captures nothing. */
  private final long[] sets = new long[8];

  private final byte[] roles = new byte[64];

  Board() {}

  /** The pieces of one role, of both colours. */
  public final long pieces(int role) {
    return sets[role];
  }

  public final int roleAt(int square) {
    return roles[square & 63];
  }

  final void copyPieces(Board other) {
    System.arraycopy(other.sets, 0, sets, 0, 8);
    System.arraycopy(other.roles, 0, roles, 0, 64);
  }

  /** Makes a move that shifts one piece, onto whatever it captures. */
  final void shift(int move) {
    long target = Squares.of(Move.to(move));
    roles[Move.from(move)] = Role.NONE;
    roles[Move.to(move)] = (byte) Move.role(move);
    sets[Move.captured(move)] ^= target;
    sets[Move.role(move)] ^= Squares.of(Move.from(move)) | target;
  }

  /** Puts a role on an empty square, or takes it off its own. */
  final void toggleRole(int role, int square) {
    sets[role] ^= Squares.of(square);
    roles[square] ^= (byte) role;
  }

  /** The pieces, of both sides, that attack a square; the white ones tell which way pawns take. */
  final long attackersGiven(long white, int square, long occupied) {
    long pawns =
        (Attacks.pawn(Color.BLACK, square) & white) | (Attacks.pawn(Color.WHITE, square) & ~white);
    return (Attacks.rook(square, occupied) & rooksAndQueens())
        | (Attacks.bishop(square, occupied) & bishopsAndQueens())
        | (Attacks.knight(square) & sets[Role.KNIGHT])
        | (pawns & sets[Role.PAWN])
        | (Attacks.king(square) & sets[Role.KING]);
  }

  /** The sliders, of both sides, that would attack the square if nothing stood between. */
  public final long slidersInLineWith(int square) {
    return (Attacks.rookLines(square) & rooksAndQueens())
        | (Attacks.bishopLines(square) & bishopsAndQueens());
  }

  /** A hash of the pieces, the side to move and which of them are its own. */
  final long hashWith(int turn, long ours) {
    // Three sets, one for each bit of a role's number, say as much as the six.
    long low = sets[Role.PAWN] | bishopsAndQueens();
    long middle = sets[Role.KNIGHT] | sets[Role.BISHOP] | sets[Role.KING];
    long high = rooksAndQueens() | sets[Role.KING];
    return Mix.of(Mix.of(low, middle) + turn, Mix.of(high, ours));
  }

  private long rooksAndQueens() {
    return sets[Role.ROOK] | sets[Role.QUEEN];
  }

  private long bishopsAndQueens() {
    return sets[Role.BISHOP] | sets[Role.QUEEN];
  }
}
