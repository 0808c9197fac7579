package escaque.rules;

import java.util.Arrays;

/**
 * Which moves are legal. Everything looks back from a target square for the pieces that can go
 * there, so replay needs no move list, and the full list that perft counts runs the same code.
 */
public final class Moves {
  /** Above the most legal moves in any position that {@link Fen} accepts. */
  public static final int MAX_LEGAL = 512;

  private Moves() {}

  /** Fills the array, of {@link #MAX_LEGAL} entries, with the legal moves and counts them. */
  public static int legal(Position position, int[] moves) {
    int count = 0;
    for (int role = Role.PAWN; role <= Role.KING; role++) {
      count = addLegal(position, role, moves, count);
    }
    return count;
  }

  /** Adds one role's legal moves to so many in the array, and counts them all. */
  public static int addLegal(Position position, int role, int[] moves, int filled) {
    int count = filled;
    long wanted = role != Role.KING && position.isCheck() ? answersToCheck(position) : Squares.ALL;
    for (long rest = targets(position, role) & wanted;
        rest != 0;
        rest = Squares.withoutFirst(rest)) {
      count = addMovesTo(position, role, Squares.first(rest), moves, count);
    }
    if (role != Role.KING) {
      return count;
    }
    count = addIfAny(Castling.move(position, Castling.shortRook(position)), moves, count);
    return addIfAny(Castling.move(position, Castling.longRook(position)), moves, count);
  }

  public static int[] legal(Position position) {
    int[] moves = new int[MAX_LEGAL];
    return Arrays.copyOf(moves, legal(position, moves));
  }

  public static boolean anyLegal(Position position) {
    long wanted = Squares.ALL;
    for (int role = Role.KING; role >= Role.PAWN; role--) {
      for (long rest = targets(position, role) & wanted;
          rest != 0;
          rest = Squares.withoutFirst(rest)) {
        if (legalOrigins(position, role, Squares.first(rest)) != 0) {
          return true;
        }
      }
      wanted = role == Role.KING && position.isCheck() ? answersToCheck(position) : wanted;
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
    if (Squares.count(origin) != 1
        || (promotes(role, to) ? !Role.isPromotable(promotion) : promotion != Role.NONE)) {
      return Move.NONE;
    }
    return build(position, role, Squares.first(origin), to, promotion, legal ^ origin);
  }

  /** The one legal move that fits a {@link Draft}, or {@link Move#NONE}. */
  public static int findDrafted(Position position, int draft) {
    long candidates =
        Draft.origins(position.turn(), draft) & position.ours() & position.pieces(Move.role(draft));
    // Nearly every move has one candidate, which nothing blocks, and a true capture mark.
    if (Squares.count(candidates) != 1 || (candidates & Draft.namedFile(draft)) == 0) {
      return findAmongDoubts(position, draft);
    }
    int from = Squares.first(candidates);
    int to = Move.to(draft);
    long taken = Draft.taken(draft);
    if ((Attacks.path(from, to) & position.occupied()) != taken || (taken & position.ours()) != 0) {
      return findAmongDoubts(position, draft);
    }
    int move = Draft.complete(draft, from, position.roleAt(to));
    boolean isSafe = (draft & Move.KING_MOVE) == 0 && position.dangers(from) == 0;
    return isSafe ? move : unlessKingIsExposed(position, move);
  }

  private static int findAmongDoubts(Position position, int draft) {
    int role = Move.role(draft);
    return role == Role.NONE
        ? Move.NONE
        : find(position, role, Draft.namedFile(draft), Move.to(draft), Role.NONE);
  }

  private static int unlessKingIsExposed(Position position, int move) {
    return exposers(position, Move.role(move), Move.from(move), Move.to(move)) != 0
        ? Move.NONE
        : move;
  }

  static boolean promotes(int role, int to) {
    return role == Role.PAWN && Squares.contains(Squares.BACK_RANKS, to);
  }

  /** The pieces of this role that may legally move to the target. */
  public static long legalOrigins(Position position, int role, int to) {
    long origins = originsOnEmptyBoard(position, role, to);
    boolean isUnusual = role == Role.KING || isEnPassant(position, role, to);
    for (long rest = origins; rest != 0; rest = Squares.withoutFirst(rest)) {
      int from = Squares.first(rest);
      // Which of two rooks is blocked cannot be predicted, so that takes no branch.
      long faults = obstacles(position, from, to);
      if ((isUnusual || position.dangers(from) != 0) && faults == 0) {
        faults = exposers(position, role, from, to);
      }
      origins ^= Long.lowestOneBit(rest) & Squares.ifAny(faults);
    }
    return origins;
  }

  /** The pieces that stand between two squares, and the mover's own piece on the target. */
  public static long obstacles(Position position, int from, int to) {
    return (Attacks.path(from, to) & position.occupied()) ^ (Squares.of(to) & position.theirs());
  }

  /** The pieces of this role that could move to the target if nothing stood in the way. */
  public static long originsOnEmptyBoard(Position position, int role, int to) {
    int captures = isEnPassant(position, role, to) ? 1 : captures(position, to);
    return Draft.origins(position.turn(), role, to, captures)
        & position.ours()
        & position.pieces(role);
  }

  /** The enemy pieces that would attack the mover's king after this move. */
  public static long threatsAfter(Position position, int role, int from, int to) {
    int us = position.turn();
    long taken = Squares.of(to);
    long occupied = (position.occupied() ^ Squares.of(from)) | taken;
    if (isEnPassant(position, role, to)) {
      // Two pawns leave the rank at once, which may uncover a rook.
      taken = Squares.of(to - Color.pawnStep(us));
      occupied ^= taken;
    }
    int king = role == Role.KING ? to : position.king(us);
    return position.attackers(king, occupied) & position.theirs() & ~taken;
  }

  /** {@link #threatsAfter}, by a shorter way if only a pin can be the cause. */
  private static long exposers(Position position, int role, int from, int to) {
    if (role == Role.KING || position.isCheck() || isEnPassant(position, role, to)) {
      return threatsAfter(position, role, from, to);
    }
    return position.uncovered(from, to);
  }

  /** 1 if an enemy piece stands on the target, and otherwise 0. */
  private static int captures(Position position, int to) {
    return Squares.count(position.theirs() & Squares.of(to));
  }

  private static boolean isEnPassant(Position position, int role, int to) {
    return role == Role.PAWN && position.wasSkipped(to);
  }

  private static int build(
      Position position, int role, int from, int to, int promotion, long rivals) {
    int arriving = Move.arriving(role, to);
    if (isEnPassant(position, role, to)) {
      return Move.of(arriving, from, 1, Role.PAWN) | Move.EN_PASSANT;
    }
    int move =
        Move.withPromotion(
            Move.of(arriving, from, captures(position, to), position.roleAt(to)), promotion);
    return role == Role.PAWN ? move : move | disambiguation(from, rivals);
  }

  private static int disambiguation(int from, long rivals) {
    if ((rivals & Squares.file(Square.file(from))) == 0) {
      return Move.NAMES_FILE & (int) Squares.ifAny(rivals);
    }
    boolean rankTells = (rivals & Squares.rank(Square.rank(from))) == 0;
    return rankTells ? Move.NAMES_RANK : Move.NAMES_FILE | Move.NAMES_RANK;
  }

  private static int addMovesTo(Position position, int role, int to, int[] moves, int count) {
    long origins = legalOrigins(position, role, to);
    boolean promotes = promotes(role, to);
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

  /** The only squares on which a piece other than the king may be able to end a check. */
  private static long answersToCheck(Position position) {
    int checker = Squares.first(position.checkers());
    return Attacks.between(position.king(position.turn()), checker)
        | position.checkers()
        | position.skipped();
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
}
