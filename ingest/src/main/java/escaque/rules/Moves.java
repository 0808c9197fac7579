package escaque.rules;

import java.util.Arrays;

/**
 * Which moves are legal. Everything looks back from a target square for the pieces that can go
 * there, so replay needs no move list, and the full list that perft counts runs the same code.
 */
public final class Moves {
  /** Above the most legal moves in any position that {@link Fen} accepts. */
  public static final int MAX_LEGAL = 512;

  /** By colour, role and target: where such a move can start on an empty board. */
  private static final long[] ORIGINS = new long[2 * 8 * 64];

  /** By role: all squares for a pawn. Whether a pawn moves cannot be predicted, hence a table. */
  private static final long[] IF_PAWN = {0, Squares.ALL, 0, 0, 0, 0, 0, 0};

  private static final long[] FILE_OF = new long[64];

  static {
    for (int to = 0; to < 64; to++) {
      FILE_OF[to] = Squares.file(Square.file(to));
      for (int color = Color.WHITE; color <= Color.BLACK; color++) {
        for (int role = Role.PAWN; role <= Role.KING; role++) {
          long pushes = pushOrigins(color, to) & IF_PAWN[role];
          ORIGINS[originsIndex(color, role, to)] =
              Attacks.of(Color.opposite(color), role, to, 0) | pushes;
        }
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
    if (Squares.count(origin) != 1) {
      return Move.NONE;
    }
    long promotes = Squares.of(to) & Squares.BACK_RANKS & IF_PAWN[role & 7];
    if ((promotes | promotion) != 0 && (promotes == 0 || !Role.isPromotable(promotion))) {
      return Move.NONE;
    }
    return build(position, role, Squares.first(origin), to, promotion, legal ^ origin);
  }

  /** The pieces of this role that may legally move to the target. */
  public static long legalOrigins(Position position, int role, int to) {
    long origins = originsOnEmptyBoard(position, role, to);
    if (Squares.count(origins) == 1) {
      // Nearly every move has one candidate, and nothing to stop it.
      int from = Squares.first(origins);
      if (obstacles(position, from, to) == 0 && position.isFreeToMove(from)) {
        return origins;
      }
    }
    return withoutIllegal(position, role, origins, to);
  }

  private static long withoutIllegal(Position position, int role, long candidates, int to) {
    long origins = candidates;
    for (long rest = origins; rest != 0; rest = Squares.withoutFirst(rest)) {
      if (!mayMove(position, role, Squares.first(rest), to)) {
        origins ^= Long.lowestOneBit(rest);
      }
    }
    return origins;
  }

  private static boolean mayMove(Position position, int role, int from, int to) {
    return obstacles(position, from, to) == 0
        && (position.isFreeToMove(from) || threatsAfter(position, role, from, to) == 0);
  }

  /** The pieces that stand between two squares, and the mover's own piece on the target. */
  public static long obstacles(Position position, int from, int to) {
    return (Attacks.between(to, from) & position.occupied()) | (Squares.of(to) & position.ours());
  }

  /** The pieces of this role that could move to the target if nothing stood in the way. */
  public static long originsOnEmptyBoard(Position position, int role, int to) {
    // A pawn comes from the target's file if it does not capture, and from another if it does.
    long captures =
        -(long) Squares.count((position.theirs() | position.enPassant()) & Squares.of(to));
    long wrongFiles = ~(FILE_OF[to & 63] ^ captures) & IF_PAWN[role & 7];
    return ORIGINS[originsIndex(position.turn(), role, to)]
        & position.ours()
        & position.pieces(role)
        & ~wrongFiles;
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

  private static int originsIndex(int color, int role, int to) {
    return (role << 7 | to << 1 | color) & (ORIGINS.length - 1);
  }

  private static long pushOrigins(int color, int to) {
    int ranksAdvanced = Math.abs(Square.rank(to) - Color.homeRank(color));
    int step = Color.pawnStep(color);
    long single = ranksAdvanced > 1 ? Squares.of(to - step) : 0;
    return ranksAdvanced == 3 ? single | Squares.of(to - 2 * step) : single;
  }
}
