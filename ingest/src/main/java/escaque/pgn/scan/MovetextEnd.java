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
import java.util.Arrays;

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
    int forfeit = startOfForfeit();
    if (forfeit >= 0) {
      scan.marker = Result.UNKNOWN;
      while (movetext.size() > 0 && movetext.start(movetext.size() - 1) >= forfeit) {
        movetext.truncate(movetext.size() - 1);
      }
    } else if (movetext.waitingNumber != 0 && !isRemark(last)) {
      scan.report(TextFindings.truncated(), scan.markerEnd - 1, scan.markerEnd);
    } else if (last >= 0 && isPartOfMove(last)) {
      scan.report(TextFindings.truncated(), movetext.start(last), scan.markerEnd);
      movetext.truncate(last);
    }
  }

  /**
   * Where the text ends with what the Result tag says, as a forfeit's {@code +/-} or {@code 0-0};
   * or -1. It is then no evaluation and no castling.
   */
  private int startOfForfeit() {
    int index = tags.indexOf(Tag.RESULT);
    if (index == Tags.ABSENT) {
      return -1;
    }
    byte[] text = cursor.text;
    int start = scan.markerEnd - (tags.valueEnd(index) - tags.valueStart(index));
    boolean isForfeit =
        start > tags.valueEnd(index)
            && start < scan.markerEnd
            && "+-0".indexOf(text[start]) >= 0
            && text[start - 1] <= ' '
            && Arrays.equals(
                text, start, scan.markerEnd, text, tags.valueStart(index), tags.valueEnd(index));
    return isForfeit ? start : -1;
  }

  /** Books print {@code 24. Resigns}. */
  private boolean isRemark(int token) {
    return token >= 0
        && movetext.kind(token) == Movetext.COMMENT
        && movetext.end(token) == scan.markerEnd;
  }

  private boolean isPartOfMove(int token) {
    boolean isText =
        movetext.kind(token) == Movetext.UNREADABLE && cursor.text[movetext.start(token)] != '<';
    return isText || form(token) == WrittenMove.FILES_ONLY;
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
