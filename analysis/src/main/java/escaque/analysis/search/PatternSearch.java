package escaque.analysis.search;

import escaque.problem.TextFindings;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.FenException;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.BadArgument;
import escaque.text.Phrase;

/**
 * Some men on their squares, whatever else stands on the board. It matches for the side that has
 * White's men of the pattern as given, or its Black's if it shows no others.
 */
public final class PatternSearch extends BoardSearch {
  private static final long serialVersionUID = 1L;

  private final FenFields fen;
  private final Placement men;
  private final int side;

  private PatternSearch(FenFields fen, int side) {
    this.fen = fen;
    this.men = new Placement(Fen.parseDiagram(fen.board()));
    this.side = side;
  }

  /** Reads the board of a FEN, which needs no kings. Any other fields are not looked at. */
  public static Search of(String fen) {
    FenFields fields = FenFields.of(fen);
    Position board = Fen.parseDiagram(fields.board());
    if (board.occupied() == 0) {
      throw new BadArgument(new Phrase("the board is empty", "el tablero está vacío"));
    } else if ((board.pieces(Role.PAWN) & Squares.BACK_RANKS) != 0) {
      throw new BadArgument(TextFindings.describe(FenException.Flaw.PAWN_ON_BACK_RANK));
    }
    return new PatternSearch(
        FenFields.of(fields.board()), board.side(Color.WHITE) == 0 ? Color.BLACK : Color.WHITE);
  }

  @Override
  public Search mirrored() {
    return new PatternSearch(fen.mirrored(), Color.opposite(side));
  }

  /** The pattern first arises with a move that puts one of its men in place. */
  @Override
  int lastPossiblePly(SearchedGame game) {
    return men.mayAllArrive(game) ? men.lastArrival(game) : -1;
  }

  @Override
  int sideIn(Position position) {
    return men.isIn(position) ? side : NOT_FOUND;
  }

  @Override
  boolean canFollow(Position position) {
    return men.canFollow(position);
  }
}
