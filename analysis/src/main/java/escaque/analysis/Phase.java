package escaque.analysis;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.Phrase;

/**
 * The stage of a game. A move belongs to the phase of the position in which it is played. A game
 * never goes back to an earlier phase, so start from {@link #OPENING} and ask {@link #at} before
 * each move.
 */
public enum Phase {
  OPENING("opening", "Opening", "Apertura"),
  MIDDLEGAME("middlegame", "Middlegame", "Medio juego"),
  ENDGAME("endgame", "Endgame", "Final");

  /** These count the queens, rooks, bishops and knights of both sides, as Lichess does. */
  private static final int MOST_PIECES_IN_ENDGAME = 6;

  private static final int FEWEST_PIECES_IN_OPENING = 11;

  /** A side with fewer men on its first rank has finished its development. */
  private static final int FEWEST_MEN_AT_HOME = 4;

  private static final int LAST_OPENING_MOVE = 15;

  private final String id;
  private final String english;
  private final String spanish;

  Phase(String id, String english, String spanish) {
    this.id = id;
    this.english = english;
    this.spanish = spanish;
  }

  /** The phase of a game that was in this one and has now come to a position. */
  public Phase at(Position position) {
    int pieces =
        Squares.count(
            position.occupied() & ~position.pieces(Role.PAWN) & ~position.pieces(Role.KING));
    if (this == ENDGAME || pieces <= MOST_PIECES_IN_ENDGAME) {
      return ENDGAME;
    }
    boolean isOpening =
        this == OPENING
            && pieces >= FEWEST_PIECES_IN_OPENING
            && position.moveNumber() <= LAST_OPENING_MOVE
            && menAtHome(position, Color.WHITE) >= FEWEST_MEN_AT_HOME
            && menAtHome(position, Color.BLACK) >= FEWEST_MEN_AT_HOME;
    return isOpening ? OPENING : MIDDLEGAME;
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return new Phrase(english, spanish);
  }

  private static int menAtHome(Position position, int color) {
    return Squares.count(position.side(color) & Squares.rank(Color.homeRank(color)));
  }
}
