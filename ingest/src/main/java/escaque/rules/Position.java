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

  /** The square on which a legal en passant capture lands, as a set. */
  private long enPassant;

  private long checkers;

  /** The square of the king whose side is to move. */
  private int king;

  /** The enemy sliders in line with that king, whatever stands between. */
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
    lowBits = other.lowBits;
    middleBits = other.middleBits;
    highBits = other.highBits;
    ours = other.ours;
    theirs = other.theirs;
    unmoved = other.unmoved;
    enPassant = other.enPassant;
    checkers = other.checkers;
    king = other.king;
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
    return placementHash() ^ Mix.of(castlingRooks() | enPassant, 0);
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
    return ~((lowBits ^ spread(role, 0))
        | (middleBits ^ spread(role, 1))
        | (highBits ^ spread(role, 2)));
  }

  public long pieces(int color, int role) {
    return side(color) & pieces(role);
  }

  public int king(int color) {
    return Squares.first(pieces(color, Role.KING));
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

  /** All squares if the role has this bit, and otherwise none. */
  private static long spread(int role, int bit) {
    return (long) role << (63 - bit) >> 63;
  }

  /** Whether a move from here is sure to leave the king safe, as most moves are. */
  boolean isFreeToMove(int from) {
    return from != king && (checkers | enPassant | (snipers & Attacks.ray(king, from))) == 0;
  }

  /** Plays a legal move and returns it, flagged if it gives check. */
  public int play(int move) {
    enPassant = 0;
    if ((move & (Move.CASTLING | Move.EN_PASSANT | Move.PASS)) != 0) {
      return playSpecial(move);
    }
    int from = Move.from(move);
    int to = Move.to(move);
    movePiece(move, from, to);
    passTurn();
    // A slider can only have come to give check along a line that this move touched.
    long touched = Attacks.ray(king, from) | Attacks.ray(king, to);
    long pawnsBeside = Attacks.besideDoubleStep(from, to) & ours & pieces(Role.PAWN);
    return ((snipers & touched) | checkers | pawnsBeside) == 0 ? move : settle(move);
  }

  /** Which piece moves and whether it captures cannot be predicted, so this does not branch. */
  private void movePiece(int move, int from, int to) {
    long origin = Squares.of(from);
    long target = Squares.of(to);
    int role = Move.role(move);
    int placed = Move.promotion(move) == Role.NONE ? role : Move.promotion(move);
    long others = ~(origin | target);
    lowBits = (lowBits & others) | (target & spread(placed, 0));
    middleBits = (middleBits & others) | (target & spread(placed, 1));
    highBits = (highBits & others) | (target & spread(placed, 2));
    ours ^= origin | target;
    theirs &= ~target;
    unmoved &= others;
    halfmoveClock = (halfmoveClock + 1) & Move.reversibleMask(move);
  }

  private int playSpecial(int move) {
    int us = turn();
    int from = Move.from(move);
    int to = Move.to(move);
    halfmoveClock++;
    if (Move.isCastling(move)) {
      unmoved &= ~ours;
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
    passTurn();
    return settle(move);
  }

  private void passTurn() {
    long movers = ours;
    ours = theirs;
    theirs = movers;
    ply++;
    lookFromKing();
  }

  /** Finds the king, the snipers, and the checks that no piece can block. */
  private void lookFromKing() {
    int king = Squares.first(kings() & ours);
    long straight = Attacks.rookLines(king) & rooksAndQueens();
    long diagonal = Attacks.bishopLines(king) & bishopsAndQueens();
    long knights = Attacks.knight(king) & pieces(Role.KNIGHT);
    long pawns = Attacks.pawn(turn(), king) & pieces(Role.PAWN);
    this.king = king;
    snipers = (straight | diagonal) & theirs;
    checkers = (knights | pawns) & theirs;
  }

  /** Completes the checkers and the en passant right, and flags the move if it gave check. */
  private int settle(int move) {
    for (long rest = snipers; rest != 0; rest = Squares.withoutFirst(rest)) {
      if ((Attacks.between(king, Squares.first(rest)) & occupied()) == 0) {
        checkers |= Long.lowestOneBit(rest);
      }
    }
    if (Move.role(move) == Role.PAWN && Math.abs(Move.to(move) - Move.from(move)) == 16) {
      enPassant = Squares.of((Move.from(move) + Move.to(move)) / 2);
    }
    // Positions repeat, and match in a search, unless the capture can really be made.
    if (enPassant != 0 && Moves.legalOrigins(this, Role.PAWN, Squares.first(enPassant)) == 0) {
      enPassant = 0;
    }
    return checkers == 0 ? move : move | Move.CHECK;
  }

  /** Puts a piece on an empty square, or takes it off its own. */
  void toggle(int color, int role, int square) {
    long place = Squares.of(square);
    lowBits ^= place & spread(role, 0);
    middleBits ^= place & spread(role, 1);
    highBits ^= place & spread(role, 2);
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

  void setRights(long castlingRooks, long enPassant) {
    this.unmoved = castlingRooks;
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      unmoved |= (castlingRooks & side(color)) == 0 ? 0 : pieces(color, Role.KING);
    }
    this.enPassant = enPassant;
    lookFromKing();
    settle(Move.NONE);
  }

  void setChess960() {
    chess960 = true;
  }
}
