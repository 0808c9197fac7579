package escaque.analysis.search;

import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.FenException;
import escaque.rules.Position;

/**
 * A whole position. Only the fields that its FEN gives are compared, and never the counters: a bare
 * board is found with either side to move. It matches for the side that has White's men as given.
 */
public final class PositionSearch extends BoardSearch {
  private static final long serialVersionUID = 1L;

  private final FenFields fen;
  private final int side;
  private final Placement men;
  private final long occupied;
  private final boolean comparesTurn;
  private final int turn;
  private final boolean comparesCastling;
  private final boolean comparesEnPassant;
  private final long castlingRooks;

  /** Away from the usual squares, KQkq is either carelessness or Chess960, so both are found. */
  private final long chess960Rooks;

  private final long enPassant;

  private PositionSearch(FenFields fen, int side) {
    this.fen = fen;
    this.side = side;
    comparesTurn = fen.fields().size() > 1;
    comparesCastling = fen.fields().size() > 2;
    comparesEnPassant = fen.fields().size() > 3;
    Position target = comparesTurn ? Fen.parse(fen.text()) : withEitherTurn(fen.board());
    men = new Placement(target);
    occupied = target.occupied();
    turn = target.turn();
    castlingRooks = target.castlingRooks();
    chess960Rooks = comparesCastling ? Fen.parseChess960(fen.text()).castlingRooks() : 0;
    enPassant = target.enPassant();
  }

  /** Reads a FEN, of which any fields after the board may be left out. */
  public static Search of(String fen) {
    return new PositionSearch(FenFields.of(fen), Color.WHITE);
  }

  @Override
  public Search mirrored() {
    return new PositionSearch(fen.mirrored(), Color.opposite(side));
  }

  @Override
  int lastPossiblePly(SearchedGame game) {
    return men.mayAllArrive(game) ? Integer.MAX_VALUE : -1;
  }

  @Override
  int sideIn(Position position) {
    boolean isFound =
        position.occupied() == occupied
            && men.isIn(position)
            && (!comparesTurn || position.turn() == turn)
            && (!comparesCastling || hasCastlingRights(position))
            && (!comparesEnPassant || position.enPassant() == enPassant);
    return isFound ? side : NOT_FOUND;
  }

  /** Castling rights do not return either. */
  @Override
  boolean canFollow(Position position) {
    return men.canFollow(position) && (castlingRooks & ~position.castlingRooks()) == 0;
  }

  private boolean hasCastlingRights(Position position) {
    return position.castlingRooks() == castlingRooks || position.castlingRooks() == chess960Rooks;
  }

  /** A king in check decides whose turn it is. */
  private static Position withEitherTurn(String board) {
    try {
      return Fen.parse(board + " w");
    } catch (FenException e) {
      return Fen.parse(board + " b");
    }
  }
}
