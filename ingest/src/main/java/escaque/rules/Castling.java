package escaque.rules;

/** The castling rule, stated as Chess960 states it; standard chess is one case of it. */
public final class Castling {
  private static final int KING_FILE_SHORT = 6;
  private static final int KING_FILE_LONG = 2;
  private static final int ROOK_FILE_SHORT = 5;
  private static final int ROOK_FILE_LONG = 3;

  private Castling() {}

  public static int kingTarget(int king, int rook) {
    return Square.of(rook > king ? KING_FILE_SHORT : KING_FILE_LONG, Square.rank(king));
  }

  public static int rookTarget(int king, int rook) {
    return Square.of(rook > king ? ROOK_FILE_SHORT : ROOK_FILE_LONG, Square.rank(king));
  }

  /** The rook with which the side to move keeps the right to castle short, or no square. */
  public static int shortRook(Position position) {
    return rookAmong(position, -Squares.of(position.king(position.turn())));
  }

  /** The rook with which the side to move keeps the right to castle long, or no square. */
  public static int longRook(Position position) {
    return rookAmong(position, Squares.of(position.king(position.turn())) - 1);
  }

  /** Castling with this rook, or {@link Move#NONE} if there is no rook or it is not legal now. */
  public static int move(Position position, int rook) {
    if (rook == Square.NONE
        || position.isCheck()
        || obstacles(position, rook) != 0
        || attackedOnTheWay(position, rook) != Square.NONE) {
      return Move.NONE;
    }
    int king = position.king(position.turn());
    return Move.of(Move.arriving(Role.KING, rook), king, 0, Role.NONE) | Move.CASTLING;
  }

  /** The other pieces that stand where the king or the rook must pass or land. */
  public static long obstacles(Position position, int rook) {
    int king = position.king(position.turn());
    long paths = span(king, kingTarget(king, rook)) | span(rook, rookTarget(king, rook));
    return paths & othersThan(position, king, rook);
  }

  /** An attacked square that the king would cross or land on, or no square. */
  public static int attackedOnTheWay(Position position, int rook) {
    int king = position.king(position.turn());
    int target = kingTarget(king, rook);
    long path = (span(king, target) & ~Squares.of(king)) | Squares.of(target);
    for (; path != 0; path = Squares.withoutFirst(path)) {
      if (attackersOnTheWay(position, rook, Squares.first(path)) != 0) {
        return Squares.first(path);
      }
    }
    return Square.NONE;
  }

  /** In Chess960 the castling rook may be all that shields the king's path, so it is lifted. */
  public static long attackersOnTheWay(Position position, int rook, int square) {
    int us = position.turn();
    long occupied = othersThan(position, position.king(us), rook);
    return position.attackers(square, Color.opposite(us), occupied);
  }

  private static int rookAmong(Position position, long side) {
    long rooks = position.castlingRooks() & position.ours() & side;
    return rooks == 0 ? Square.NONE : Squares.first(rooks);
  }

  private static long othersThan(Position position, int king, int rook) {
    return position.occupied() & ~Squares.of(king) & ~Squares.of(rook);
  }

  /** Two squares of one rank and those between them. */
  private static long span(int one, int other) {
    return (Squares.of(Math.max(one, other)) << 1) - Squares.of(Math.min(one, other));
  }
}
