package escaque.pgn.scan;

import escaque.pgn.score.Limits;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.problem.TextFindings;
import escaque.rules.WrittenMove;
import escaque.text.Ascii;

/** Deals with what is left open when a game's text ends, and drops the tokens that it spoils. */
final class MovetextEnd {
  private final Cursor cursor;
  private final Tags tags;
  private final Movetext movetext;
  private final ScannedGame scan;

  MovetextEnd(Cursor cursor, ScannedGame game) {
    this.cursor = cursor;
    this.tags = game.tags;
    this.movetext = game.movetext;
    this.scan = game;
  }

  /**
   * Runs with the cursor at the end of the game.
   *
   * @param openVariation the token of the outermost variation that is still open, or -1
   */
  void finish(int openVariation) {
    if (scan.marker == null) {
      scan.markerStart = scan.markerEnd = endOfLastWord();
    }
    if (movetext.size() > Limits.TOKENS) {
      int start = movetext.start(Limits.TOKENS);
      scan.report(TextFindings.tooManyTokens(Limits.TOKENS), start, start + 1);
      movetext.truncate(0);
    } else if (openVariation >= 0) {
      if (!scan.isBroken()) {
        int start = movetext.start(openVariation);
        scan.report(TextFindings.unclosedVariation(), start, start + 1);
      }
      movetext.truncate(openVariation);
    } else if (scan.marker == null && scan.isTagged && !scan.isBroken()) {
      explainMissingMarker();
    }
  }

  private void explainMissingMarker() {
    int last = movetext.size() - 1;
    if (last >= 0 && isDoubleForfeit(last)) {
      scan.marker = Result.UNKNOWN;
      movetext.truncate(last);
    } else if (movetext.waitingNumber != 0) {
      scan.report(TextFindings.truncated(), scan.markerEnd - 1, scan.markerEnd);
    } else if (last >= 0 && isPartOfMove(last)) {
      scan.report(TextFindings.truncated(), movetext.start(last), scan.markerEnd);
      movetext.truncate(last);
    }
  }

  /** When the Result tag says {@code 0-0}, a last {@code 0-0} is no castling: neither side won. */
  private boolean isDoubleForfeit(int token) {
    return form(token) == WrittenMove.SHORT_CASTLING
        && cursor.text[movetext.start(token)] == '0'
        && tags.has(Tag.RESULT)
        && tags.spells(tags.indexOf(Tag.RESULT), "0-0");
  }

  private boolean isPartOfMove(int token) {
    return movetext.kind(token) == Movetext.UNREADABLE || form(token) == WrittenMove.FILES_ONLY;
  }

  private int form(int token) {
    boolean isMove = movetext.kind(token) == Movetext.MOVE;
    return WrittenMove.form(isMove ? movetext.written(token) : WrittenMove.NONE);
  }

  private int endOfLastWord() {
    int end = cursor.at;
    while (end > scan.start
        && (Ascii.isSpace(cursor.text[end - 1]) || Ascii.isLineEnd(cursor.text[end - 1]))) {
      end--;
    }
    return end;
  }
}
