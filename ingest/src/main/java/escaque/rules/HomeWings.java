package escaque.rules;

/** Where the pieces now stand that began the game on the queen's side, and on the king's. */
public record HomeWings(long queenSide, long kingSide) {
  public static final HomeWings UNKNOWN = new HomeWings(0, 0);

  static final long QUEEN_SIDE_SQUARES = 0x0f0f0f0f0f0f0f0fL;

  /** The wings at a game's start; unknown unless it is the initial position. */
  public static HomeWings of(Position start) {
    return start.isInitial()
        ? new HomeWings(
            Squares.BACK_RANKS & QUEEN_SIDE_SQUARES, Squares.BACK_RANKS & ~QUEEN_SIDE_SQUARES)
        : UNKNOWN;
  }

  public HomeWings after(int move) {
    return new HomeWings(after(queenSide, move), after(kingSide, move));
  }

  private static long after(long pieces, int move) {
    boolean castles = Move.isCastling(move);
    int from = castles ? Move.to(move) : Move.from(move);
    int to = castles ? Castling.rookTarget(Move.from(move), Move.to(move)) : Move.to(move);
    long others = pieces & ~Squares.of(from) & ~Squares.of(to);
    return Squares.contains(pieces, from) ? others | Squares.of(to) : others;
  }
}
