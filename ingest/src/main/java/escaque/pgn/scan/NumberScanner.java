package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.rules.Symbols;
import escaque.text.Ascii;
import escaque.text.Words;

/**
 * Reads move numbers, and knows which is due. Numbers are doubled here, plus one for Black, as
 * {@link MoveNumber#stated} gives them.
 */
final class NumberScanner {
  static final int FIRST_MOVE = 2;

  private static final int TOKENS_TO_LOOK_BACK = 64;

  private final Cursor cursor;
  private final Symbols symbols;
  private final Lookahead ahead;
  private final Movetext movetext;

  NumberScanner(Cursor cursor, Lookahead ahead, Movetext movetext) {
    this.cursor = cursor;
    this.symbols = cursor.symbols;
    this.ahead = ahead;
    this.movetext = movetext;
  }

  /**
   * Takes a move number, also as tables give it: with no dot, or as {@code 1)} or {@code 1-}. False
   * if these digits number no move, so that they may be a mistyped one.
   */
  boolean scan(int depth) {
    byte[] text = cursor.text;
    int read = MoveNumber.read(Words.at(text, cursor.at));
    int stated = MoveNumber.stated(read);
    int end = cursor.at + MoveNumber.length(read);
    if (!MoveNumber.isDotted(read)) {
      char next = symbols.characterAt(text, end);
      if ((next == ')' && depth == 0) || (next == '-' && text[end + 1] <= ' ')) {
        end = symbols.next(text, end);
      } else if (!numbersMove(stated, end)) {
        return false;
      }
    }
    movetext.waitingNumber = stated;
    cursor.at = end;
    return true;
  }

  /** Dots of their own stand for White's move, as in {@code 5. ... Nf6}; one alone for nothing. */
  boolean scanDots(char first) {
    int end = symbols.next(cursor.text, cursor.at);
    if (movetext.waitingNumber != 0 && (first == '…' || cursor.text[end] == '.')) {
      movetext.waitingNumber |= 1;
    }
    cursor.at = end;
    return true;
  }

  /** The number of the line's next move, by the last that was stated; 0 if none was lately. */
  int due() {
    int depth = 0;
    int moves = 0;
    int first = Math.max(0, movetext.size() - TOKENS_TO_LOOK_BACK);
    for (int index = movetext.size() - 1; index >= first && depth >= 0; index--) {
      int kind = movetext.kind(index);
      depth += kind == Movetext.CLOSE ? 1 : kind == Movetext.OPEN ? -1 : 0;
      if (kind == Movetext.MOVE && depth == 0) {
        moves++;
        if (movetext.statedNumber(index) != 0) {
          return movetext.statedNumber(index) + moves;
        }
      }
    }
    return 0;
  }

  /** The number of the numbered move that starts here; 0 if none does. */
  int at(int at) {
    int number = ahead.scoreNumber(at);
    return number <= 0 ? 0 : 2 * number + (numbersBlack(at) ? 1 : 0);
  }

  /** Whether a move starts here, with or without a number. */
  boolean startsMove(int at) {
    return ahead.endOfMove(at) > at || at(at) != 0;
  }

  /** Whether White's first move starts here, and the line before is a game's heading. */
  boolean followsHeading(int lineBefore, int at) {
    return at(at) == FIRST_MOVE && ahead.startsHeading(lineBefore);
  }

  /** Whether a move starts here whose number is the last one stated, or at most this far on. */
  boolean continuesScore(int at, int steps) {
    int stated = ahead.scoreNumber(at);
    if (stated <= 0) {
      return false;
    }
    int first = Math.max(0, movetext.size() - TOKENS_TO_LOOK_BACK);
    for (int index = movetext.size() - 1; index >= first; index--) {
      if (movetext.kind(index) == Movetext.MOVE && movetext.statedNumber(index) != 0) {
        int last = movetext.statedNumber(index) / 2;
        return stated >= last && stated <= last + steps;
      }
    }
    return false;
  }

  /** Whether the number 1 here is a slip, since the number after it continues the score. */
  boolean isSlipForOne(int at) {
    int next = at + MoveNumber.length(MoveNumber.read(Words.at(cursor.text, at)));
    for (int moves = 0; moves < 2; moves++) {
      next = ahead.endOfMove(ahead.afterNotes(next));
    }
    next = ahead.afterNotes(next);
    return ahead.scoreNumber(next) > 2 && continuesScore(next, 2);
  }

  /** Whether a number with no dot, which ends here, stands before a move or is the one due. */
  private boolean numbersMove(int stated, int end) {
    byte[] text = cursor.text;
    char following = symbols.characterAt(text, cursor.afterSpaces(end));
    if (following == '.' || following == '…') {
      return true;
    }
    boolean isGlued = symbols.characterAt(text, end) > ' ';
    if ((isGlued && ahead.endOfMove(end) == end) || movetext.waitingNumber != 0) {
      return false;
    }
    int next = ahead.afterNotes(end);
    return stated == due() || ahead.endOfMove(next) > next || ahead.startsMistypedMove(next);
  }

  /** Whether the move number that starts here has the dots of a move by Black. */
  private boolean numbersBlack(int from) {
    int dots = 0;
    for (int at = from; at < from + 16; at = symbols.next(cursor.text, at)) {
      char character = symbols.characterAt(cursor.text, at);
      if (character == '.' || character == '…') {
        dots += character == '.' ? 1 : 3;
      } else if (!Ascii.isDigit(character) && !Ascii.isSpace(character)) {
        break;
      }
    }
    return dots > 1;
  }
}
