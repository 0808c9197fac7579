package escaque.rules;

import java.util.Arrays;

/**
 * Which moves are legal. Everything looks back from a target square for the pieces that can go
 * there, so replay needs no move list, and the full list that perft counts runs the same code.
 */
public final class Moves {
  /** Above the most legal moves in any position that {@link Fen} accepts. */
  public static final int MAX_LEGAL = 512;

  /** Rows of {@link #ORIGINS} after those of the roles: pushes and captures of each colour. */
  private static final int PAWN_ROWS = 8;

  /** By kind of move and target: where such a move can start on an empty board. */
  private static final long[] ORIGINS = new long[16 * 64];

  static {
    for (int to = 0; to < 64; to++) {
      for (int role = Role.KNIGHT; role <= Role.KING; role++) {
        ORIGINS[role * 64 + to] = Attacks.of(Color.WHITE, role, to, 0);
      }
      for (int color = Color.WHITE; color <= Color.BLACK; color++) {
        ORIGINS[pawnRow(color, 0) * 64 + to] = pushOrigins(color, to);
        ORIGINS[pawnRow(color, 1) * 64 + to] = Attacks.pawn(Color.opposite(color), to);
      }
    }
  }

  private Moves() {}

  /** Fills the array, of {@link #MAX_LEGAL} entries, with the legal moves and counts them. */
  public static int legal(Position position, int[] moves) {
    int count = 0;
    for (int role = Role.PAWN; role <= Role.KING; role++) {
      for (long rest = targets(position, role); rest != 0; rest = Squares.withoutFirst(rest)) {
        count = addMovesTo(position, role, Squares.first(rest), moves, count);
      }
    }
    count = addIfAny(Castling.move(position, Castling.shortRook(position)), moves, count);
    return addIfAny(Castling.move(position, Castling.longRook(position)), moves, count);
  }

  public static int[] legal(Position position) {
    int[] moves = new int[MAX_LEGAL];
    return Arrays.copyOf(moves, legal(position, moves));
  }

  public static boolean anyLegal(Position position) {
    for (int role = Role.KING; role >= Role.PAWN; role--) {
      for (long rest = targets(position, role); rest != 0; rest = Squares.withoutFirst(rest)) {
        if (legalOrigins(position, role, Squares.first(rest)) != 0) {
          return true;
        }
      }
    }
    // In Chess960 a king with no step left may still castle.
    return Castling.move(position, Castling.shortRook(position)) != Move.NONE
        || Castling.move(position, Castling.longRook(position)) != Move.NONE;
  }

  /**
   * The one legal move, castling aside, of a piece of this role from one of {@code origins} to the
   * target; {@link Move#NONE} if there is none, or more than one.
   */
  public static int find(Position position, int role, long origins, int to, int promotion) {
    long legal = legalOrigins(position, role, to);
    long origin = legal & origins;
    long promotes = Squares.of(to) & Squares.BACK_RANKS & -(long) isPawn(role);
    if (Squares.count(origin) != 1) {
      return Move.NONE;
    }
    if ((promotes | promotion) != 0 && (promotes == 0 || !Role.isPromotable(promotion))) {
      return Move.NONE;
    }
    return build(position, role, Squares.first(origin), to, promotion, legal ^ origin);
  }

  /** The pieces of this role that may legally move to the target. */
  public static long legalOrigins(Position position, int role, int to) {
    long origins = unblockedOrigins(position, role, to);
    for (long rest = origins; rest != 0; rest = Squares.withoutFirst(rest)) {
      if (threatsAfter(position, role, Squares.first(rest), to) != 0) {
        origins ^= Long.lowestOneBit(rest);
      }
    }
    return origins;
  }

  /** The pieces of this role that could move to the target if their king's safety did not count. */
  public static long unblockedOrigins(Position position, int role, int to) {
    if (Squares.contains(position.ours(), to)) {
      return 0;
    }
    long inSight = Attacks.queen(to, position.occupied()) | Attacks.knight(to);
    return originsOnEmptyBoard(position, role, to) & inSight;
  }

  /** The pieces of this role that could move to the target if nothing stood in between. */
  public static long originsOnEmptyBoard(Position position, int role, int to) {
    int captures = (int) ((position.theirs() | position.enPassant()) >>> to) & 1;
    int row = role + isPawn(role) * (pawnRow(position.turn(), captures) - Role.PAWN);
    return ORIGINS[(row * 64 + to) & (ORIGINS.length - 1)]
        & position.ours()
        & position.pieces(role);
  }

  /** The enemy pieces that would attack the mover's king after this move. */
  public static long threatsAfter(Position position, int role, int from, int to) {
    int us = position.turn();
    long origin = Squares.of(from);
    long taken = Squares.of(to);
    long occupied = (position.occupied() ^ origin) | taken;
    if (taken == position.enPassant() && role == Role.PAWN) {
      // Two pawns leave the rank at once, which may uncover a rook.
      taken = Squares.of(to - Color.pawnStep(us));
      occupied ^= taken;
    }
    long king = position.pieces(Role.KING) & position.ours();
    // Turning the set moves the king to the target if it is the mover, with no branch.
    king = (king & ~origin) | Long.rotateLeft(king & origin, to - from);
    return position.attackersIfOf(Color.opposite(us), Squares.first(king), occupied)
        & position.theirs()
        & ~taken;
  }

  private static int build(
      Position position, int role, int from, int to, int promotion, long rivals) {
    if (Squares.of(to) == position.enPassant() && role == Role.PAWN) {
      return Move.of(role, from, to, Role.PAWN, Role.NONE) | Move.EN_PASSANT;
    }
    int move = Move.of(role, from, to, position.roleAt(to), promotion);
    return rivals == 0 || role == Role.PAWN ? move : move | disambiguation(from, rivals);
  }

  private static int disambiguation(int from, long rivals) {
    if ((rivals & Squares.file(Square.file(from))) == 0) {
      return Move.NAMES_FILE;
    }
    boolean rankTells = (rivals & Squares.rank(Square.rank(from))) == 0;
    return rankTells ? Move.NAMES_RANK : Move.NAMES_FILE | Move.NAMES_RANK;
  }

  private static int addMovesTo(Position position, int role, int to, int[] moves, int count) {
    long origins = legalOrigins(position, role, to);
    boolean promotes = role == Role.PAWN && Squares.contains(Squares.BACK_RANKS, to);
    int lastPromotion = promotes ? Role.QUEEN : Role.NONE;
    for (long rest = origins; rest != 0; rest = Squares.withoutFirst(rest)) {
      int from = Squares.first(rest);
      for (int promotion = promotes ? Role.KNIGHT : Role.NONE;
          promotion <= lastPromotion;
          promotion++) {
        moves[count++] = build(position, role, from, to, promotion, origins ^ Squares.of(from));
      }
    }
    return count;
  }

  private static int addIfAny(int move, int[] moves, int count) {
    if (move == Move.NONE) {
      return count;
    }
    moves[count] = move;
    return count + 1;
  }

  /** Every square to which a piece of this role may be able to move. */
  private static long targets(Position position, int role) {
    int us = position.turn();
    long pieces = position.pieces(us, role);
    long targets = 0;
    for (long rest = pieces; rest != 0; rest = Squares.withoutFirst(rest)) {
      targets |= Attacks.of(us, role, Squares.first(rest), position.occupied());
    }
    if (role == Role.PAWN) {
      int step = Color.pawnStep(us);
      targets |= Long.rotateLeft(pieces, step) | Long.rotateLeft(pieces, 2 * step);
    }
    return targets & ~position.ours();
  }

  /** 1 for a pawn and 0 for any other role. */
  private static int isPawn(int role) {
    return ((1 << Role.PAWN) >>> role) & 1;
  }

  private static int pawnRow(int color, int captures) {
    return PAWN_ROWS + 2 * color + captures;
  }

  private static long pushOrigins(int color, int to) {
    int ranksAdvanced = Math.abs(Square.rank(to) - Color.homeRank(color));
    int step = Color.pawnStep(color);
    long single = ranksAdvanced > 1 ? Squares.of(to - step) : 0;
    return ranksAdvanced == 3 ? single | Squares.of(to - 2 * step) : single;
  }
}
