package escaque.pgn;

import escaque.rules.Position;

/**
 * Compares the main line's move numbers with the board. They are the only witness of a skipped move
 * after which the next one happens to be legal.
 */
final class Numbering {
  private final Game game;
  private final Movetext movetext;

  /** What the score adds to the board's numbers: one from a FEN may start at any. */
  private int shift;

  private boolean isSettled;
  private boolean hasParted;

  Numbering(Game game) {
    this.game = game;
    this.movetext = game.movetext;
  }

  void restart() {
    shift = 0;
    isSettled = !game.tags.has(Tag.FEN);
    hasParted = false;
  }

  /** Whether a stated number is absent or is the one due; if not, ask {@link #partsFromBoard}. */
  boolean agrees(int stated, Position position) {
    return stated == 0 || stated == due(position);
  }

  /** Whether this is where the numbers first part from the board for good; one slip is harmless. */
  boolean partsFromBoard(int token, Position position) {
    int stated = movetext.statedNumber(token);
    if (!isSettled && game.plies() < 3) {
      isSettled = true;
      shift = stated / 2 - position.moveNumber();
      return false;
    }
    // Black's moves are often numbered with one dot.
    if (hasParted || (stated + 1 == due(position) && stated % 2 == 0)) {
      return false;
    }
    int next = movetext.nextInLine(token);
    hasParted = !isNumberedFrom(next) || driftFrom(next, due(position) + 1) != 0;
    return hasParted;
  }

  /** The number that the score should give the move that is due. */
  int dueNumber(Position position) {
    return position.moveNumber() + shift;
  }

  /** By how many half-moves the first number at or after this token is ahead of the board. */
  int drift(int token, Position position) {
    return driftFrom(token, due(position));
  }

  private int driftFrom(int first, int dueAtFirst) {
    int due = dueAtFirst;
    for (int token = first; token >= 0; token = movetext.nextInLine(token)) {
      if (isNumbered(token)) {
        return movetext.statedNumber(token) - due;
      }
      due++;
    }
    return 0;
  }

  private boolean isNumberedFrom(int first) {
    int token = first;
    while (token >= 0 && !isNumbered(token)) {
      token = movetext.nextInLine(token);
    }
    return token >= 0;
  }

  private boolean isNumbered(int token) {
    return movetext.kind(token) == Movetext.MOVE && movetext.statedNumber(token) != 0;
  }

  private int due(Position position) {
    return 2 * dueNumber(position) + position.turn();
  }
}
