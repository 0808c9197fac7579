package escaque.rules;

/**
 * A board with all that decides which moves are legal. It is mutable, so that one instance can
 * replay millions of games; {@link Moves} finds the legal moves and {@link Fen} sets one up.
 */
public final class Position {
  private static final Position INITIAL = Fen.parse(Fen.INITIAL);

  /** The entry for {@link Role#NONE} is scratch: it lets a quiet move run a capture's code. */
  private final long[] byRole = new long[8];

  private final byte[] roles = new byte[64];
  private long ours;
  private long theirs;
  private long castlingRooks;

  /** The square on which a legal en passant capture lands, as a set. */
  private long enPassant;

  private long checkers;
  private long placementHash;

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
    System.arraycopy(other.byRole, 0, byRole, 0, 8);
    System.arraycopy(other.roles, 0, roles, 0, 64);
    ours = other.ours;
    theirs = other.theirs;
    castlingRooks = other.castlingRooks;
    enPassant = other.enPassant;
    checkers = other.checkers;
    placementHash = other.placementHash;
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
    return placementHash ^ Zobrist.rights(castlingRooks, enPassant);
  }

  /** A hash of the pieces and the side to move, whatever the castling and en passant rights. */
  public long placementHash() {
    return placementHash;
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
    return byRole[role];
  }

  public long pieces(int color, int role) {
    return side(color) & byRole[role];
  }

  public int king(int color) {
    return Squares.first(pieces(color, Role.KING));
  }

  public int roleAt(int square) {
    return roles[square];
  }

  /** The colour of the piece on an occupied square. */
  public int colorAt(int square) {
    return Squares.contains(side(Color.WHITE), square) ? Color.WHITE : Color.BLACK;
  }

  /** The rooks, of both colours, that keep the right to castle. */
  public long castlingRooks() {
    return castlingRooks;
  }

  /** The square on which an en passant capture is legal now, as a set of one or none. */
  public long enPassant() {
    return enPassant;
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
    long[] byRole = this.byRole;
    long kings = byRole[Role.KING];
    long queens = byRole[Role.QUEEN];
    return (Attacks.rook(square, occupied) & (byRole[Role.ROOK] | queens))
        | (Attacks.bishop(square, occupied) & (byRole[Role.BISHOP] | queens))
        | (Attacks.knight(square) & byRole[Role.KNIGHT])
        | (Attacks.pawn(Color.opposite(color), square) & byRole[Role.PAWN])
        | (Attacks.king(square) & kings);
  }

  /** Plays a legal move and returns it, flagged if it gives check. */
  public int play(int move) {
    enPassant = 0;
    if ((move & (Move.CASTLING | Move.EN_PASSANT | Move.PASS)) == 0) {
      movePiece(move);
    } else {
      playSpecial(move);
    }
    long movers = ours;
    ours = theirs;
    theirs = movers;
    ply++;
    placementHash ^= Zobrist.BLACK_TO_MOVE;
    findCheckers();
    if (enPassant != 0) {
      keepEnPassantIfLegal();
    }
    return move | Long.signum(Squares.count(checkers)) << Move.CHECK_SHIFT;
  }

  /** Which piece moves and whether it captures cannot be predicted, so this does not branch. */
  private void movePiece(int move) {
    int us = turn();
    int from = Move.from(move);
    int to = Move.to(move);
    int role = Move.role(move);
    int captured = Move.captured(move);
    int placed = Math.max(role, Move.promotion(move));
    long origin = Squares.of(from);
    long target = Squares.of(to);
    long movingPawn = byRole[Role.PAWN] & origin;
    if (castlingRooks != 0
        && ((byRole[Role.KING] & origin) | (castlingRooks & (origin | target))) != 0) {
      castlingRooks &= ~(origin | target | (role == Role.KING ? ours : 0));
    }
    byRole[role] ^= origin;
    byRole[captured] ^= target;
    byRole[placed] ^= target;
    roles[from] = Role.NONE;
    roles[to] = (byte) placed;
    ours ^= origin | target;
    theirs &= ~target;
    placementHash ^=
        Zobrist.piece(us, role, from)
            ^ Zobrist.piece(us, placed, to)
            ^ Zobrist.piece(Color.opposite(us), captured, to);
    int reversibleMask = (Squares.count(movingPawn) + captured - 1) >> 31;
    halfmoveClock = (halfmoveClock + 1) & reversibleMask;
    long skipped = ((movingPawn << 8) & (target >>> 8)) | ((movingPawn >>> 8) & (target << 8));
    long beside = (target << 1) | (target >>> 1);
    if (Squares.count(skipped) * Squares.count(beside & theirs & byRole[Role.PAWN]) != 0) {
      enPassant = skipped;
    }
  }

  private void playSpecial(int move) {
    int us = turn();
    int from = Move.from(move);
    int to = Move.to(move);
    halfmoveClock++;
    if (Move.isCastling(move)) {
      castlingRooks &= ~ours;
      toggle(us, Role.KING, from);
      toggle(us, Role.ROOK, to);
      toggle(us, Role.KING, Castling.kingTarget(from, to));
      toggle(us, Role.ROOK, Castling.rookTarget(from, to));
    } else if (Move.isEnPassant(move)) {
      halfmoveClock = 0;
      toggle(us, Role.PAWN, from);
      toggle(us, Role.PAWN, to);
      toggle(Color.opposite(us), Role.PAWN, Move.enPassantVictim(move));
    }
  }

  /** Puts a piece on an empty square, or takes it off its own. */
  void toggle(int color, int role, int square) {
    long place = Squares.of(square);
    byRole[role] ^= place;
    roles[square] ^= (byte) role;
    if (color == turn()) {
      ours ^= place;
    } else {
      theirs ^= place;
    }
    placementHash ^= Zobrist.piece(color, role, square);
  }

  /** The first step of setting up an empty board; the pieces and then the rights follow. */
  void setCounters(int turn, int moveNumber, int halfmoveClock) {
    this.ply = 2 * (moveNumber - 1) + turn;
    this.halfmoveClock = halfmoveClock;
    this.placementHash = turn == Color.BLACK ? Zobrist.BLACK_TO_MOVE : 0;
  }

  void setRights(long castlingRooks, long enPassant) {
    this.castlingRooks = castlingRooks;
    this.enPassant = enPassant;
    findCheckers();
    if (enPassant != 0) {
      keepEnPassantIfLegal();
    }
  }

  void setChess960() {
    chess960 = true;
  }

  private void findCheckers() {
    int king = Squares.first(byRole[Role.KING] & ours);
    checkers = attackersIfOf(Color.opposite(turn()), king, occupied()) & theirs;
  }

  /** Positions repeat, and match in a search, unless the capture can really be made. */
  private void keepEnPassantIfLegal() {
    if (Moves.legalOrigins(this, Role.PAWN, Squares.first(enPassant)) == 0) {
      enPassant = 0;
    }
  }
}
