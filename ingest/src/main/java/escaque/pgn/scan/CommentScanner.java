package escaque.pgn.scan;

import escaque.pgn.score.ScannedGame;
import escaque.text.Ascii;
import escaque.text.Words;

/** Finds where a comment ends or, if it was never closed, where the next game starts. */
final class CommentScanner {
  /** How a comment came to its end. */
  enum End {
    CLOSED,
    /** Closed, but with an opening brace inside that nothing matches. */
    NESTED,
    UNCLOSED,
    BINARY
  }

  private static final int NOT_FOUND = -1;

  private final Cursor cursor;
  private final Lookahead ahead;

  CommentScanner(Cursor cursor, Lookahead ahead) {
    this.cursor = cursor;
    this.ahead = ahead;
  }

  /**
   * Reads on from an opening brace. The cursor ends after the closing one, at the zero byte that
   * shows damage, or at the start of the next game.
   */
  End scan(ScannedGame game) {
    byte[] text = cursor.text;
    int unmatched = 0;
    cursor.at++;
    while (true) {
      Cursor.Mark stretch = cursor.mark();
      advanceToBrace();
      int stop = cursor.at;
      if (text[stop] == '}') {
        cursor.at++;
        if (unmatched == 0 || !closesAgain()) {
          return unmatched == 0 ? End.CLOSED : End.NESTED;
        }
        unmatched--;
        continue;
      }
      // Only now is a tag inside the comment taken for the next game: a closed one may quote it.
      int nextGame = findNextGame(stretch.at(), stop, game);
      if (nextGame != NOT_FOUND) {
        cursor.rewind(stretch);
        cursor.advanceTo(nextGame);
        return End.UNCLOSED;
      }
      if (text[stop] != '{') {
        return text[stop] == 0 && !cursor.isAtEnd() ? End.BINARY : End.UNCLOSED;
      }
      unmatched++;
      cursor.at++;
    }
  }

  /**
   * Whether, within a comment, an opening brace comes right after a move or after a numbered one.
   */
  boolean holdsMovesBeforeBrace(int from, int to) {
    byte[] text = cursor.text;
    boolean followsMove = false;
    boolean hasNumberedMove = false;
    for (int at = from; at < to; at++) {
      if (text[at] == '{' && (followsMove || hasNumberedMove)) {
        return true;
      }
      if (text[at] > 0 && text[at - 1] > 0 && Character.isLetterOrDigit(text[at - 1])) {
        continue;
      }
      int end = ahead.endOfMove(at);
      if (end > at) {
        followsMove = true;
        at = end - 1;
      } else if (Ascii.isDigit(text[at])) {
        hasNumberedMove |= ahead.scoreNumber(at) > 0;
      } else if (Ascii.isLetter(text[at]) && Ascii.isLetter(text[at + 1])) {
        followsMove = false;
      }
    }
    return false;
  }

  /** Where, in a comment that a semicolon opens, a brace closes nothing and moves go on; or -1. */
  int braceBeforeMoves(int from, int to) {
    int at = from;
    while (at < to && cursor.text[at] != '{' && cursor.text[at] != '}') {
      at++;
    }
    return at < to && cursor.text[at] == '}' && ahead.holdsPgnSyntax(at + 1) ? at : NOT_FOUND;
  }

  /** Stops at a brace, a boundary, a zero byte or the end of the text. */
  private void advanceToBrace() {
    byte[] text = cursor.text;
    while (true) {
      cursor.at = Words.findControlOr(text, cursor.at, '{', '}');
      if (text[cursor.at] == 0 || text[cursor.at] >= ' ') {
        return;
      }
      cursor.step();
      if (Boundary.isAt(text, cursor.at, 0)) {
        return;
      }
    }
  }

  /** Whether the next brace close by is a closing one, as when a comment holds a pair. */
  private boolean closesAgain() {
    byte[] text = cursor.text;
    int bound = Math.min(cursor.limit, cursor.at + Cursor.LOOKAHEAD / 2);
    int at = cursor.at;
    while (at < bound && text[at] != '{' && text[at] != '}' && !ahead.startsTag(at)) {
      at++;
    }
    return at < bound && text[at] == '}';
  }

  private int findNextGame(int from, int to, ScannedGame game) {
    byte[] text = cursor.text;
    int heading = NOT_FOUND;
    for (int at = from; at < to; at++) {
      boolean startsLine = Ascii.isLineEnd(text[at - 1]);
      if (text[at] == '[' && (startsLine ? ahead.startsTag(at) : ahead.startsTagSection(at))) {
        return at;
      }
      if (startsLine && !game.isTagged && !Ascii.isLineEnd(text[at])) {
        if (ahead.scoreNumber(cursor.afterSpaces(at)) == 1) {
          return heading == NOT_FOUND ? at : heading;
        }
        heading = ahead.startsHeading(at) ? at : ahead.isProse(at) ? heading : NOT_FOUND;
      }
    }
    return NOT_FOUND;
  }
}
