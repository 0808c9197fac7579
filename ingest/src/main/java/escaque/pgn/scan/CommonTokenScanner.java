package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.text.Ascii;
import escaque.text.Words;

/**
 * Takes the tokens that make up nearly all of a tagged game: known moves, dotted numbers and
 * one-line comments. Each step returns the place after its token, or its own start if it takes
 * none.
 */
final class CommonTokenScanner {
  private final Cursor cursor;
  private final MoveCache moves;
  private final Movetext movetext;

  CommonTokenScanner(Cursor cursor, MoveCache moves, Movetext movetext) {
    this.cursor = cursor;
    this.moves = moves;
    this.movetext = movetext;
  }

  /** Reads from the cursor until something else comes. */
  void scan() {
    byte[] text = cursor.text;
    int at = cursor.at;
    int before;
    do {
      before = at;
      if (text[at] <= '9' && text[at] > '0') {
        at = takeNumber(text, at);
      } else if (Ascii.isLineEnd(text[at])) {
        at = passBlank(text, cursor.passLineEnds(at));
      }
      at = takeMove(text, at);
      if (text[at] == '{') {
        at = takeComment(text, at);
      }
    } while (at > before);
    cursor.at = at;
  }

  private int takeMove(byte[] text, int at) {
    long bytes = Words.at(text, at);
    long known = moves.recall(bytes);
    if (known == MoveCache.UNKNOWN) {
      return at;
    }
    int length = MoveCache.wordLength(bytes);
    // In this order the next place stays in a register, and every later step waits for it.
    int next = passBlank(text, at + length);
    movetext.addMove(known, at, length);
    return next;
  }

  private int takeNumber(byte[] text, int at) {
    int read = MoveNumber.read(Words.at(text, at));
    if (!MoveNumber.isDotted(read)) {
      return at;
    }
    movetext.waitingNumber = MoveNumber.stated(read);
    return passBlank(text, at + MoveNumber.length(read));
  }

  private int takeComment(byte[] text, int at) {
    int end = Words.findAboutBraceOrLineEnd(text, at + 1);
    if (text[end] != '}') {
      return at;
    }
    int next = passBlank(text, end + 1);
    movetext.addText(Movetext.COMMENT, at + 1, end);
    return next;
  }

  private int passBlank(byte[] text, int at) {
    if (text[at] == ' ') {
      return at + 1;
    }
    if (text[at] == '\n') {
      cursor.startLine(at + 1);
      return at + 1;
    }
    return at;
  }
}
