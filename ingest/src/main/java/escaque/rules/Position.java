package escaque.rules;

/**
 * A board with all that decides which moves are legal. It is mutable, so that one instance can
 * replay millions of games; {@link Moves} finds the legal moves and {@link Fen} sets one up.
 */
public final class Position extends Board {
  private static final Position INITIAL = Fen.parse(Fen.INITIAL);

  private long ours;
  private long theirs;

  /** The kings and rooks that may yet castle, if their partners have not moved either. */
  private long unmoved;

  private long checkers;

  /** What a pawn may take en passant follows from this, and is worked out only when asked. */
  private int lastMove;

  private int ourKing;
  private int theirKing;

  /** The pieces, of both sides, that would attack the enemy king if nothing stood between. */
  private long snipers;

  /** Half-moves since White's first move; its lowest bit is the side to move. */
  private int ply;

  private int halfmoveClock;
  private boolean chess960;

  Position() {}

  public static Position initial() {
    return INITIAL.copy();
  }

  public Position copy() {
    Position copy = new Position();
    copy.copyFrom(this);
    return copy;
  }

  public void reset() {
    copyFrom(INITIAL);
  }

  public void copyFrom(Position other) {
    copyPieces(other);
    ours = other.ours;
    theirs = other.theirs;
    unmoved = other.unmoved;
    lastMove = other.lastMove;
    checkers = other.checkers;
    ourKing = other.ourKing;
    theirKing = other.theirKing;
    snipers = other.snipers;
    ply = other.ply;
    halfmoveClock = other.halfmoveClock;
    chess960 = other.chess960;
  }

  public int turn() {
    return ply & 1;
  }

  public int moveNumber() {
    return (ply >> 1) + 1;
  }

  /** Half-moves since the last capture or pawn move. */
  public int halfmoveClock() {
    return halfmoveClock;
  }

  public boolean isChess960() {
    return chess960;
  }

  /** Whether this is the standard start position, at move 1. */
  public boolean isInitial() {
    return ply == 0 && !chess960 && hash() == INITIAL.hash();
  }

  /** Equal for positions that the repetition rule calls the same. */
  public long hash() {
    // Castling rooks and the en passant square lie on different ranks.
    return placementHash() ^ Mix.of(castlingRooks() | enPassant(), 0);
  }

  /** A hash of the pieces and the side to move, whatever the castling and en passant rights. */
  public long placementHash() {
    return hashWith(turn(), ours);
  }

  public long occupied() {
    return ours | theirs;
  }

  /** The pieces of the side to move. */
  public long ours() {
    return ours;
  }

  public long theirs() {
    return theirs;
  }

  public long side(int color) {
    return ours ^ (occupied() & -(color ^ turn()));
  }

  public long pieces(int color, int role) {
    return side(color) & pieces(role);
  }

  public int king(int color) {
    return color == turn() ? ourKing : theirKing;
  }

  /** The colour of the piece on an occupied square. */
  public int colorAt(int square) {
    return Squares.contains(side(Color.WHITE), square) ? Color.WHITE : Color.BLACK;
  }

  /** The rooks, of both colours, that keep the right to castle. */
  public long castlingRooks() {
    long kings = unmoved & pieces(Role.KING);
    long white = (kings & Squares.rank(0)) == 0 ? 0 : Squares.rank(0);
    long black = (kings & Squares.rank(7)) == 0 ? 0 : Squares.rank(7);
    return unmoved & ~kings & (white | black);
  }

  /** The square on which an en passant capture is legal now, as a set of one or none. */
  public long enPassant() {
    long skipped = skipped();
    // Positions repeat, and match in a search, unless the capture can really be made.
    boolean isLegal =
        skipped != 0 && Moves.legalOrigins(this, Role.PAWN, Squares.first(skipped)) != 0;
    return isLegal ? skipped : 0;
  }

  /** Whether a pawn has just passed over this square, and one of ours attacks it. */
  boolean wasSkipped(int square) {
    return Move.from(lastMove) + Move.to(lastMove) == 2 * square && skipped() != 0;
  }

  /** The square that a pawn has just passed over, if one of ours attacks it, as a set. */
  public long skipped() {
    int from = Move.from(lastMove);
    int to = Move.to(lastMove);
    int square = (from + to) / 2;
    int isDoubleStep = Move.count(lastMove, Move.PAWN_MOVE) & ((from ^ to) == 16 ? 1 : 0);
    long takers = Attacks.pawn(Color.opposite(turn()), square) & ours & pieces(Role.PAWN);
    return (takers & -isDoubleStep) == 0 ? 0 : Squares.of(square);
  }

  public long checkers() {
    return checkers;
  }

  /** The pieces, of both sides, that would attack the enemy king if nothing stood between. */
  public long snipers() {
    return snipers;
  }

  public boolean isCheck() {
    return checkers != 0;
  }

  public boolean isCheckmate() {
    return isCheck() && !Moves.anyLegal(this);
  }

  public boolean isStalemate() {
    return !isCheck() && !Moves.anyLegal(this);
  }

  /** The pieces, of both sides, that attack a square when only {@code occupied} blocks the way. */
  public long attackers(int square, long occupied) {
    return attackersGiven(side(Color.WHITE), square, occupied);
  }

  /** One side's {@link #attackers}. */
  public long attackers(int square, int color, long occupied) {
    return attackers(square, occupied) & side(color);
  }

  /** None if a move from here, by any piece but the king, is sure to leave the king safe. */
  long dangers(int from) {
    return checkers | (Attacks.ray(ourKing, from) & snipers & theirs);
  }

  /** The enemy slider that a move, by any piece but the king, would let through to our king. */
  long uncovered(int from, int to) {
    long target = Squares.of(to);
    long occupied = (occupied() ^ Squares.of(from)) | target;
    return Attacks.firstOnRay(ourKing, from, occupied) & snipers & theirs & ~target;
  }

  /** Plays a legal move and returns it, flagged if it gives check. */
  public int play(int move) {
    if (Move.isSpecial(move)) {
      return playSpecial(move);
    }
    int from = Move.from(move);
    int to = Move.to(move);
    long target = Squares.of(to);
    long both = Squares.of(from) | target;
    shift(move);
    unmoved &= ~both;
    ours ^= both;
    theirs &= ~both;
    long aims = Draft.origins(turn(), Move.role(move), theirKing, 1) & target;
    snipers = (snipers & ~both) | aims;
    passTurn(move);
    // Only the piece that moved, or a sniper on the line that it left, can be giving check.
    boolean isUneventful =
        (Attacks.path(ourKing, to) & occupied()) != aims
            && (Attacks.ray(ourKing, from) & snipers & theirs) == 0
            && (move & Move.KING_MOVE) == 0;
    return isUneventful ? move : followUp(move);
  }

  /** Sees to what few moves need: a king that has moved, and a check. */
  private int followUp(int move) {
    int to = Move.to(move);
    if ((move & Move.KING_MOVE) != 0) {
      theirKing = to;
      snipers = (snipers & theirs) | (slidersInLineWith(to) & ours);
    }
    long direct = Attacks.firstOnPath(ourKing, to, occupied());
    long discovered = Attacks.firstOnRay(ourKing, Move.from(move), occupied());
    checkers = (direct | discovered) & snipers & theirs;
    return Move.withCheck(move, checkers);
  }

  private int playSpecial(int move) {
    int us = turn();
    int from = Move.from(move);
    int to = Move.to(move);
    if (Move.isCastling(move)) {
      unmoved &= ~ours;
      toggle(us, Role.KING, from);
      toggle(us, Role.ROOK, to);
      toggle(us, Role.KING, Castling.kingTarget(from, to));
      toggle(us, Role.ROOK, Castling.rookTarget(from, to));
    } else if (!Move.isPass(move)) {
      unmoved &= ~Squares.of(to);
      if (Move.isCapture(move)) {
        int victim = Move.isEnPassant(move) ? Move.enPassantVictim(move) : to;
        toggle(Color.opposite(us), Move.captured(move), victim);
      }
      toggle(us, Role.PAWN, from);
      toggle(us, Math.max(Role.PAWN, Move.promotion(move)), to);
    }
    passTurn(move);
    locateKings();
    return findCheckers(move);
  }

  private void passTurn(int move) {
    long movers = ours;
    ours = theirs;
    theirs = movers;
    int moversKing = ourKing;
    ourKing = theirKing;
    theirKing = moversKing;
    ply++;
    halfmoveClock = (halfmoveClock + 1) & Move.reversibleMask(move);
    lastMove = move;
    checkers = 0;
  }

  private void locateKings() {
    ourKing = Squares.first(pieces(Role.KING) & ours);
    theirKing = Squares.first(pieces(Role.KING) & theirs);
    snipers = (slidersInLineWith(ourKing) & theirs) | (slidersInLineWith(theirKing) & ours);
  }

  private int findCheckers(int move) {
    checkers = attackers(ourKing, occupied()) & theirs;
    return Move.withCheck(move, checkers);
  }

  /** Puts a piece on an empty square, or takes it off its own. */
  void toggle(int color, int role, int square) {
    long place = Squares.of(square);
    toggleRole(role, square);
    if (color == turn()) {
      ours ^= place;
    } else {
      theirs ^= place;
    }
  }

  /** The first step of setting up an empty board; the pieces and then the rights follow. */
  void setCounters(int turn, int moveNumber, int halfmoveClock) {
    this.ply = 2 * (moveNumber - 1) + turn;
    this.halfmoveClock = halfmoveClock;
  }

  void findKings() {
    locateKings();
    findCheckers(Move.NONE);
  }

  void setRights(long castlingRooks, long skipped) {
    unmoved = castlingRooks;
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      unmoved |= (castlingRooks & side(color)) == 0 ? 0 : pieces(color, Role.KING);
    }
    if (skipped != 0) {
      int step = Color.pawnStep(Color.opposite(turn()));
      int square = Squares.first(skipped);
      lastMove = Move.of(Move.arriving(Role.PAWN, square + step), square - step, 0, Role.NONE);
    }
  }

  void setChess960() {
    chess960 = true;
  }
}
