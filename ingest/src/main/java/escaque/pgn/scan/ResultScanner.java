package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.ScannedGame;
import escaque.problem.ScoreFindings;
import org.jspecify.annotations.Nullable;

/** Reads a result marker, and decides whether it ends the game. */
final class ResultScanner {
  private final Cursor cursor;
  private final Lookahead ahead;
  private final NumberScanner numbers;
  private final CommentScanner comments;
  private final ResultParser results;
  private final ScannedGame scan;

  ResultScanner(Cursor cursor, Lookahead ahead, NumberScanner numbers, ScannedGame scan) {
    this.cursor = cursor;
    this.ahead = ahead;
    this.numbers = numbers;
    this.comments = new CommentScanner(cursor, ahead);
    this.results = new ResultParser(cursor.symbols);
    this.scan = scan;
  }

  /** The result that starts here, if one does. */
  @Nullable Result at(int at) {
    return results.parse(cursor.text, at);
  }

  /** Books print {@code (1-0)}. Passing the bracket leaves the result to be read as usual. */
  boolean passOpeningBracket() {
    boolean isResult = at(cursor.at + 1) != null && cursor.text[results.end()] == ')';
    cursor.at += isResult ? 1 : 0;
    return isResult;
  }

  /**
   * Takes the result that {@link #at} has just found at the cursor; false if the game has ended.
   */
  boolean scan(Result result, int depth) {
    int start = cursor.at;
    int end = results.end();
    cursor.at = depth == 0 && cursor.text[end] == ')' ? end + 1 : end;
    int lineEnds = cursor.skipBlanks();
    if (depth > 0 && (lineEnds == 0 || "(){$".indexOf(cursor.text[cursor.at]) >= 0)) {
      // A game quoted in a variation keeps its result.
      scan.movetext.addText(Movetext.COMMENT, start, end);
      return true;
    }
    if (cursor.text[cursor.at] != '[' && scoreGoesOn(result, lineEnds)) {
      scan.report(ScoreFindings.earlyResult(), start, end);
      return true;
    }
    scan.marker = result;
    scan.markerStart = start;
    scan.markerEnd = end;
    while (lineEnds < 2 && cursor.text[cursor.at] == '{' && scanClosingRemark()) {
      lineEnds = cursor.skipBlanks();
    }
    return false;
  }

  /** Whether moves go on after this result, as when {@code 0-0} is mistyped as {@code 0-1}. */
  private boolean scoreGoesOn(Result result, int lineEnds) {
    int next = lineEnds < 2 ? ahead.afterNotes(cursor.at) : cursor.at;
    int afterReply = lineEnds < 2 ? ahead.endOfMove(next) : next;
    int rest = afterReply > next ? ahead.afterNotes(afterReply) : next;
    if (ahead.scoreNumber(rest) > 1) {
      return numbers.continuesScore(rest, scan.movetext.waitingNumber == 0 ? 1 : 2);
    }
    Result other = lineEnds < 2 && scan.movetext.hasMoves() ? at(rest) : null;
    return other != null && (afterReply > next || other != result);
  }

  /** Takes a comment right after the result as part of this game. */
  private boolean scanClosingRemark() {
    Cursor.Mark start = cursor.mark();
    if (comments.scan(scan) != CommentScanner.End.CLOSED) {
      cursor.rewind(start);
      return false;
    }
    scan.movetext.addText(Movetext.COMMENT, start.at() + 1, cursor.at - 1);
    return true;
  }
}
