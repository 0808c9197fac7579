package escaque.select;

import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.FenException;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;

/**
 * A position to look for. Only the fields that its FEN gives are compared, and never the counters:
 * a bare board is found with either side to move.
 */
public final class PositionSearch implements Search {
  private static final long serialVersionUID = 1L;
  private static final long WHITE_HOME = Squares.rank(1);
  private static final long BLACK_HOME = Squares.rank(6);

  private final long occupied;
  private final long hash;
  private final long hashWithOtherTurn;
  private final boolean comparesRights;
  private final long castlingRooks;
  private final long whitePawns;
  private final long blackPawns;
  private final int whiteMen;
  private final int blackMen;

  private PositionSearch(Position target, Position withOtherTurn, boolean comparesRights) {
    this.comparesRights = comparesRights;
    this.occupied = target.occupied();
    this.hash = hashOf(target);
    this.hashWithOtherTurn = hashOf(withOtherTurn);
    this.castlingRooks = target.castlingRooks();
    this.whitePawns = target.pieces(Color.WHITE, Role.PAWN);
    this.blackPawns = target.pieces(Color.BLACK, Role.PAWN);
    this.whiteMen = Squares.count(target.side(Color.WHITE));
    this.blackMen = Squares.count(target.side(Color.BLACK));
  }

  /**
   * Reads a FEN, of which any fields after the board may be left out.
   *
   * @throws FenException if it is no FEN, or the position cannot occur
   */
  public static PositionSearch of(String fen) {
    int fields = fen.strip().split("[\\s\\u00a0]+", -1).length;
    if (fields > 1) {
      Position target = Fen.parse(fen);
      return new PositionSearch(target, target, fields > 2);
    }
    return new PositionSearch(withTurn(fen, " w", " b"), withTurn(fen, " b", " w"), false);
  }

  /** A king in check decides whose turn it is. */
  private static Position withTurn(String board, String turn, String otherwise) {
    try {
      return Fen.parse(board + turn);
    } catch (FenException e) {
      return Fen.parse(board + otherwise);
    }
  }

  @Override
  public boolean isFoundIn(Position position) {
    return position.occupied() == occupied
        && (hashOf(position) == hash || hashOf(position) == hashWithOtherTurn);
  }

  /** Pawns do not go back, and neither men nor castling rights return. */
  @Override
  public boolean canFollow(Position position) {
    long white = position.pieces(Color.WHITE, Role.PAWN);
    long black = position.pieces(Color.BLACK, Role.PAWN);
    return (whitePawns & WHITE_HOME & ~white) == 0
        && (blackPawns & BLACK_HOME & ~black) == 0
        && (castlingRooks & ~position.castlingRooks()) == 0
        && Squares.count(white) >= Squares.count(whitePawns)
        && Squares.count(black) >= Squares.count(blackPawns)
        && Squares.count(position.side(Color.WHITE)) >= whiteMen
        && Squares.count(position.side(Color.BLACK)) >= blackMen;
  }

  private long hashOf(Position position) {
    return comparesRights ? position.hash() : position.placementHash();
  }
}
