package escaque.rules;

/**
 * A board with all that decides which moves are legal. It is mutable, so that one instance can
 * replay millions of games; {@link Moves} finds the legal moves and {@link Fen} sets one up.
 */
public final class Position {
  private static final Position INITIAL = Fen.parse(Fen.INITIAL);

  // One set of squares for each bit of a piece's role. With no array to index, a move is a few
  // operations on registers, whichever piece makes it.
  private long lowBits;
  private long middleBits;
  private long highBits;

  private long ours;
  private long theirs;

  /** The kings and rooks that may yet castle, if their partners have not moved either. */
  private long unmoved;

  private long checkers;

  /** What a pawn may take en passant follows from this, and is worked out only when asked. */
  private int lastMove;

  private int ourKing;
  private int theirKing;

  /** Our king, and the enemy sliders in line with it, whatever stands between. */
  private long kingAndSnipers;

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
    lowBits = other.lowBits;
    middleBits = other.middleBits;
    highBits = other.highBits;
    ours = other.ours;
    theirs = other.theirs;
    unmoved = other.unmoved;
    lastMove = other.lastMove;
    checkers = other.checkers;
    ourKing = other.ourKing;
    theirKing = other.theirKing;
    kingAndSnipers = other.kingAndSnipers;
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
    return Mix.of(Mix.of(lowBits, middleBits) + turn(), Mix.of(highBits, ours));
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
    return color == turn() ? ours : theirs;
  }

  /** The pieces of one role, of both colours. */
  public long pieces(int role) {
    return ~((lowBits ^ Role.spread(role, 0))
        | (middleBits ^ Role.spread(role, 1))
        | (highBits ^ Role.spread(role, 2)));
  }

  public long pieces(int color, int role) {
    return side(color) & pieces(role);
  }

  public int king(int color) {
    return color == turn() ? ourKing : theirKing;
  }

  public int roleAt(int square) {
    long place = Squares.of(square);
    return Squares.count(lowBits & place)
        + 2 * Squares.count(middleBits & place)
        + 4 * Squares.count(highBits & place);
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

  public boolean isCheck() {
    return checkers != 0;
  }

  public boolean isCheckmate() {
    return isCheck() && !Moves.anyLegal(this);
  }

  public boolean isStalemate() {
    return !isCheck() && !Moves.anyLegal(this);
  }

  /** One side's pieces that attack a square when only {@code occupied} blocks the way. */
  public long attackers(int square, int color, long occupied) {
    return attackersIfOf(color, square, occupied) & side(color);
  }

  /** The pieces, whoever owns them, that would attack the square if they were this side's. */
  long attackersIfOf(int color, int square, long occupied) {
    return (Attacks.rook(square, occupied) & rooksAndQueens())
        | (Attacks.bishop(square, occupied) & bishopsAndQueens())
        | (Attacks.knight(square) & pieces(Role.KNIGHT))
        | (Attacks.pawn(Color.opposite(color), square) & pieces(Role.PAWN))
        | (Attacks.king(square) & kings());
  }

  private long rooksAndQueens() {
    return highBits & ~middleBits;
  }

  private long bishopsAndQueens() {
    return lowBits & (middleBits | highBits);
  }

  private long kings() {
    return highBits & middleBits;
  }

  /** Our pieces that could make this arrival on an empty board. */
  long candidates(int arrival, int captures) {
    long otherRoles =
        (lowBits ^ Arrival.roleBit(arrival, 0))
            | (middleBits ^ Arrival.roleBit(arrival, 1))
            | (highBits ^ Arrival.roleBit(arrival, 2));
    return Arrival.origins(arrival, turn(), captures) & ours & ~otherRoles;
  }

  /** None if a move from here is sure to leave the king safe, as most are; never for the king. */
  long dangers(int from) {
    return checkers | (Attacks.ray(ourKing, from) & kingAndSnipers);
  }

  /** Plays a legal move and returns it, flagged if it gives check. */
  public int play(int move) {
    if ((move & (Move.CASTLING | Move.EN_PASSANT | Move.PASS | Move.PROMOTES)) != 0) {
      return playSpecial(move);
    }
    int arrival = Arrival.ofMove(move);
    int from = Move.from(move);
    long target = Squares.of(Move.to(move));
    long others = ~(Squares.of(from) | target);
    lowBits = (lowBits & others) | (target & Arrival.roleBit(arrival, 0));
    middleBits = (middleBits & others) | (target & Arrival.roleBit(arrival, 1));
    highBits = (highBits & others) | (target & Arrival.roleBit(arrival, 2));
    ours = (ours & others) | target;
    theirs &= others;
    unmoved &= others;
    passTurn(move);
    // Only the piece that moved, or a slider on the line that it left, can be giving check.
    long blockers = Attacks.between(ourKing, Move.to(move)) & occupied();
    long unlessBlocked = ~((blockers | -blockers) >> 63);
    long direct = Arrival.origins(arrival, turn(), 1) & kingAndSnipers & ours & unlessBlocked;
    long discovered = Attacks.ray(ourKing, from) & kingAndSnipers;
    return (direct | discovered) == 0 ? move : findCheckers(move);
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
    return findCheckers(move);
  }

  private void passTurn(int move) {
    long movers = ours;
    ours = theirs;
    theirs = movers;
    ourKing = theirKing;
    theirKing = Squares.first(kings() & movers);
    ply++;
    halfmoveClock = (halfmoveClock + 1) & Move.reversibleMask(move);
    lastMove = move;
    checkers = 0;
    findSnipers();
  }

  private void findSnipers() {
    long straight = Attacks.rookLines(ourKing) & rooksAndQueens();
    long diagonal = Attacks.bishopLines(ourKing) & bishopsAndQueens();
    kingAndSnipers = ((straight | diagonal) & theirs) | Squares.of(ourKing);
  }

  private int findCheckers(int move) {
    checkers = attackersIfOf(Color.opposite(turn()), ourKing, occupied()) & theirs;
    return checkers == 0 ? move : move | Move.CHECK;
  }

  /** Puts a piece on an empty square, or takes it off its own. */
  void toggle(int color, int role, int square) {
    long place = Squares.of(square);
    lowBits ^= place & Role.spread(role, 0);
    middleBits ^= place & Role.spread(role, 1);
    highBits ^= place & Role.spread(role, 2);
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
    ourKing = Squares.first(kings() & ours);
    theirKing = Squares.first(kings() & theirs);
    findSnipers();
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
