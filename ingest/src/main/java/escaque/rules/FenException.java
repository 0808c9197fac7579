package escaque.rules;

/** A FEN that gives no position to play from. */
public final class FenException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** What is wrong with it. */
  public enum Flaw {
    RANK_COUNT("the board does not have eight ranks"),
    RANK_LENGTH("a rank does not have eight squares"),
    PIECE_LETTER("the board has a letter that is no piece"),
    TURN("the side to move is not w or b"),
    CASTLING("the castling field cannot be read"),
    EN_PASSANT("the en passant field is not a square"),
    COUNTERS("the move counters are not numbers"),
    WHITE_KINGS("White does not have exactly one king"),
    BLACK_KINGS("Black does not have exactly one king"),
    PAWN_ON_BACK_RANK("a pawn stands on the first or the eighth rank"),
    TOO_MANY_PIECES("a side has more pieces than promotions can give"),
    OPPONENT_IN_CHECK("the side that has just moved is in check"),
    TOO_MANY_CHECKERS("more than two pieces give check");

    private final String description;

    Flaw(String description) {
      this.description = description;
    }

    public String description() {
      return description;
    }

    /** Whether the text reads well but no game can reach the position. */
    public boolean isImpossiblePosition() {
      return compareTo(WHITE_KINGS) >= 0;
    }
  }

  private final Flaw flaw;

  FenException(Flaw flaw) {
    super(flaw.description());
    this.flaw = flaw;
  }

  public Flaw flaw() {
    return flaw;
  }
}
