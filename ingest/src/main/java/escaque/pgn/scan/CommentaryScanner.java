package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.rules.WrittenMove;

/**
 * Reads what a book prints between two paragraphs of moves. If the second starts with the move that
 * is due, nothing between them was played, however many moves, brackets and diagrams it holds.
 */
final class CommentaryScanner {
  /** Several pages of a book. */
  private static final int MAX_LENGTH = 16 << 10;

  private final Cursor cursor;
  private final Lookahead ahead;
  private final AnnotationScanner annotations;
  private final NumberScanner numbers;
  private final Movetext movetext;

  /** Searches that fail may read only so far in all, so that the time stays linear in the game. */
  private int bytesLeft;

  CommentaryScanner(
      Cursor cursor,
      Lookahead ahead,
      AnnotationScanner annotations,
      NumberScanner numbers,
      Movetext movetext) {
    this.cursor = cursor;
    this.ahead = ahead;
    this.annotations = annotations;
    this.numbers = numbers;
    this.movetext = movetext;
  }

  void restart() {
    bytesLeft = 8 * MAX_LENGTH;
  }

  /** From the start of a paragraph, takes all up to the moves' sequel as one comment, if it can. */
  boolean scan() {
    int due = bytesLeft < 0 || !startsCommentary() ? 0 : numbers.due();
    if (due == 0) {
      return false;
    }
    Cursor.Mark start = cursor.mark();
    while (cursor.at < start.at() + MAX_LENGTH && !cursor.isAtEnd() && !endsGame(cursor.at)) {
      int end = cursor.endOfLine(cursor.at);
      if (ahead.firstBinary(cursor.at, end) >= 0) {
        break;
      }
      int line = cursor.at;
      cursor.at = end;
      boolean startsParagraph = cursor.skipBlanks() > 1;
      if (numbers.followsHeading(line, cursor.at)) {
        break;
      }
      int number = startsParagraph ? plainNumber(cursor.at) : 0;
      if (number == due) {
        movetext.addText(Movetext.COMMENT, start.at(), end);
        return true;
      } else if (number > due || number == NumberScanner.FIRST_MOVE) {
        break;
      }
    }
    bytesLeft -= cursor.at - start.at();
    cursor.rewind(start);
    return false;
  }

  /**
   * Whether, at the start of a paragraph, words such as "Resigns" or "mate" have just ended the
   * game.
   */
  boolean followsClosingWords() {
    int last = movetext.size() - 1;
    if (last < 0 || plainNumber(cursor.at) != 0 || endsGame(cursor.at) || !startsCommentary()) {
      return false;
    }
    return movetext.kind(last) == Movetext.COMMENT
        ? ahead.statesResult(movetext.start(last), movetext.end(last))
        : movetext.kind(last) == Movetext.MOVE
            && cursor.text[movetext.end(last) - 1] == 'e'
            && WrittenMove.checkMark(movetext.written(last)) == WrittenMove.MATE_MARK;
  }

  /** PGN's own comments and variations keep their meaning. */
  private boolean startsCommentary() {
    int at = cursor.text[cursor.at] == '{' ? ahead.afterNotes(cursor.at) : cursor.at;
    boolean isSyntax =
        "{;%".indexOf(cursor.text[at]) >= 0
            || (cursor.text[at] == '(' && numbers.at(cursor.afterSpaces(at + 1)) != 0);
    return !isSyntax
        && at <= cursor.endOfShortLine(cursor.at)
        && (!numbers.startsMove(at) || annotations.hasOrdinaryWord(at));
  }

  private boolean endsGame(int at) {
    return ahead.startsTag(at) || ahead.isResultAtEndOfLine(at);
  }

  /** The number with which a line of nothing but moves starts; 0 for any other line. */
  private int plainNumber(int at) {
    int number = numbers.at(at);
    return number != 0 && !annotations.hasOrdinaryWord(at) ? number : 0;
  }
}
