package escaque.pgn.replay;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tag;
import escaque.rules.Position;

/**
 * Compares the main line's move numbers with the board. Only they reveal a skipped move after which
 * the next one happens to be legal.
 */
final class Numbering {
  private final ReplayedGame game;
  private final Movetext movetext;

  /** What the score adds to the board's numbers: one from a FEN may start at any. */
  private int shift;

  Numbering(ReplayedGame game) {
    this.game = game;
    this.movetext = game.scan.movetext;
  }

  /** Starts on a game, and gives the number due at its first move, as a token would state it. */
  int restart() {
    shift = 0;
    int first = game.scan.tags.has(Tag.FEN) ? movetext.nextInLine(-1) : -1;
    if (first >= 0 && isNumbered(first)) {
      shift = movetext.statedNumber(first) / 2 - game.start().moveNumber();
    } else if (first >= 0) {
      shift = drift(first, game.start()) / 2;
    }
    return due(game.start());
  }

  /**
   * Whether a number other than the one due parts from the board for good; one slip is harmless.
   */
  boolean divergesAt(int token, int due) {
    int stated = movetext.statedNumber(token);
    // Black's moves are often numbered with one dot.
    if (stated == 0 || stated == due || (stated + 1 == due && stated % 2 == 0)) {
      return false;
    }
    int next = movetext.nextInLine(token);
    return isNumberedFrom(next) ? driftFrom(next, due + 1) != 0 : stated > due;
  }

  /** The number that the score should give the move that is due. */
  int dueNumber(Position position) {
    return position.moveNumber() + shift;
  }

  /** By how many half-moves the first number at or after this token is ahead of the board. */
  int drift(int token, Position position) {
    return driftFrom(token, due(position));
  }

  /** Like {@link #drift}, but for the first number after this token. */
  int driftAfter(int token, Position position) {
    return driftFrom(movetext.nextInLine(token), due(position) + 1);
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
