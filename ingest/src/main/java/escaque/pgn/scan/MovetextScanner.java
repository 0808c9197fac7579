package escaque.pgn.scan;

import escaque.pgn.score.Limits;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.ScannedGame;
import escaque.problem.Finding;
import escaque.problem.ScoreFindings;
import escaque.problem.TextFindings;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.text.Ascii;
import escaque.text.Words;

/** Cuts the text after the tags into tokens, and finds where the game ends. It knows no board. */
final class MovetextScanner {
  private final Cursor cursor;
  private final Symbols symbols;
  private final Lookahead ahead;
  private final MoveCache moves;
  private final CommonTokenScanner runs;
  private final CommentScanner comments;
  private final AnnotationScanner annotations;
  private final ProseScanner prose;
  private final ResultParser results;
  private final Movetext movetext;
  private final MovetextEnd ending;
  private final ScannedGame scan;

  private int depth;
  private int outermostOpen;

  MovetextScanner(Cursor cursor, Lookahead ahead, MoveCache moves, ScannedGame game) {
    this.cursor = cursor;
    this.symbols = cursor.symbols;
    this.ahead = ahead;
    this.moves = moves;
    this.runs = new CommonTokenScanner(cursor, moves, game.movetext);
    this.comments = new CommentScanner(cursor, ahead);
    this.annotations = new AnnotationScanner(cursor, ahead, moves, game.movetext);
    this.prose = new ProseScanner(cursor, ahead, annotations, game);
    this.results = new ResultParser(symbols);
    this.movetext = game.movetext;
    this.ending = new MovetextEnd(cursor, game);
    this.scan = game;
  }

  /** Reads from the cursor to the end of the game. */
  void scan() {
    depth = 0;
    boolean goesOn = !prose.isAhead() || prose.scan();
    while (goesOn) {
      if (scan.isTagged) {
        runs.scan();
      }
      goesOn = !cursor.isAtEnd() && scanOtherToken();
    }
    ending.finish(depth > 0 ? outermostOpen : -1);
  }

  /** The Spanish word {@code de} spells a pawn capture. */
  private boolean startsLineOfProse(int at, long read) {
    return WrittenMove.form(MoveCache.written(read)) == WrittenMove.FILES_ONLY
        && ahead.isProse(at)
        && (!scan.isTagged || !movetext.hasMoves());
  }

  /** A bare score with no result ends where a line starts with White's first move. */
  private boolean startsNextScore(int at) {
    return !scan.isTagged
        && at == cursor.afterSpaces(Math.max(0, cursor.lineStart))
        && movetext.hasMoves()
        && ahead.scoreNumber(at) == 1
        && !annotations.numbersBlack(at);
  }

  /** Reads what the {@link CommonTokenScanner} stopped at; false if the game has ended. */
  private boolean scanOtherToken() {
    int at = cursor.at;
    char first = symbols.characterAt(cursor.text, at);
    if (Ascii.isLineEnd(first) || Ascii.isSpace(first)) {
      return cursor.skipBlanks() == 0 || !prose.isAhead() || prose.scan();
    }
    if ((Character.isLetter(first) || first == '0') && scanMove()) {
      return true;
    }
    if (scan.isTagged
        && at == cursor.afterSpaces(Math.max(0, cursor.lineStart))
        && prose.isAhead()) {
      return prose.scan();
    }
    if (Ascii.isBinary(first)) {
      return abandon(TextFindings.binaryData(), at);
    }
    Result result = results.parse(cursor.text, at);
    if (result != null) {
      return scanResult(result, results.end());
    }
    return switch (first) {
      case '{' -> scanComment();
      case '(' -> annotations.scanSign() || scanBracketedResult() || open();
      case ')' -> close();
      case '}' -> stray('}');
      case ';' -> scanSemicolon();
      case '.', '…' -> scanDots(first);
      case '[' -> !ahead.startsTag(at) && scanWord();
      case '%' -> at == cursor.lineStart ? skipTo(cursor.endOfLine(at)) : scanWord();
      default -> startsNumber(first) ? scanNumber() : scanWord();
    };
  }

  /** A zero usually starts castling, but problem collections number from it. */
  private boolean startsNumber(char first) {
    return Ascii.isDigit(first) && (first != '0' || cursor.text[cursor.at + 1] == '.');
  }

  private boolean scanWord() {
    if (!annotations.scanSign() && !scanMove() && !annotations.scanRemark(scan)) {
      annotations.scanUnreadable();
      movetext.waitingNumber = 0;
    }
    return true;
  }

  private boolean scanMove() {
    int at = cursor.at;
    long read = moves.read(cursor.text, at);
    if (MoveCache.written(read) == WrittenMove.NONE || startsLineOfProse(at, read)) {
      return false;
    }
    movetext.addMove(MoveCache.drafted(MoveCache.written(read)), at, MoveCache.length(read));
    return skipTo(at + MoveCache.length(read));
  }

  /** A move number, also as tables give it: with no dot, or as {@code 1)} or {@code 1-}. */
  private boolean scanNumber() {
    byte[] text = cursor.text;
    int read = MoveNumber.read(Words.at(text, cursor.at));
    if (MoveNumber.stated(read) == 2 && depth == 0 && startsNextScore(cursor.at)) {
      return false;
    }
    int end = cursor.at + MoveNumber.length(read);
    char next = symbols.characterAt(text, end);
    boolean isDotted = MoveNumber.isDotted(read);
    boolean closes =
        !isDotted && ((next == ')' && depth == 0) || (next == '-' && text[end + 1] <= ' '));
    if (!isDotted && !closes && next > ' ' && next != '…' && ahead.endOfMove(end) == end) {
      return scanWord();
    }
    movetext.waitingNumber = MoveNumber.stated(read);
    return skipTo(closes ? symbols.next(text, end) : end);
  }

  /** Dots of their own stand for White's move, as in {@code 5. ... Nf6}; one alone for nothing. */
  private boolean scanDots(char first) {
    int end = symbols.next(cursor.text, cursor.at);
    if (movetext.waitingNumber != 0 && (first == '…' || cursor.text[end] == '.')) {
      movetext.waitingNumber |= 1;
    }
    return skipTo(end);
  }

  private boolean scanSemicolon() {
    int start = cursor.at + 1;
    int next = cursor.afterSpaces(start);
    boolean separatesMoves =
        !scan.isTagged && (continuesScore(next) || results.parse(cursor.text, next) != null);
    if (separatesMoves) {
      return skipTo(next);
    }
    int end = cursor.endOfLine(start);
    if (next < end) {
      movetext.addText(Movetext.COMMENT, next, end);
    }
    return skipTo(end);
  }

  /** Whether a move with the next number, or the same one, starts here. */
  private boolean continuesScore(int at) {
    int stated = ahead.scoreNumber(at);
    if (stated <= 0) {
      return false;
    }
    for (int index = movetext.size() - 1; index >= Math.max(0, movetext.size() - 64); index--) {
      if (movetext.kind(index) == Movetext.MOVE && movetext.statedNumber(index) != 0) {
        int last = movetext.statedNumber(index) / 2;
        return stated == last || stated == last + 1;
      }
    }
    return false;
  }

  private boolean scanComment() {
    int start = cursor.at;
    CommentScanner.End end = comments.scan(scan);
    if (end == CommentScanner.End.BINARY) {
      return abandon(TextFindings.binaryData(), cursor.at);
    }
    if (end == CommentScanner.End.UNCLOSED) {
      scan.report(TextFindings.unclosedComment(), start, start + 1);
      return false;
    }
    if (end == CommentScanner.End.NESTED && depth == 0) {
      scan.firstNestedComment = Math.min(scan.firstNestedComment, movetext.size());
    }
    movetext.addText(Movetext.COMMENT, start + 1, cursor.at - 1);
    return true;
  }

  private boolean open() {
    if (depth == Limits.NESTING) {
      return abandon(TextFindings.nestingTooDeep(Limits.NESTING), cursor.at);
    }
    outermostOpen = depth++ == 0 ? movetext.size() : outermostOpen;
    return bracket(Movetext.OPEN);
  }

  private boolean close() {
    if (depth == 0) {
      return stray(')');
    }
    depth--;
    return bracket(Movetext.CLOSE);
  }

  private boolean bracket(int kind) {
    movetext.addText(kind, cursor.at, cursor.at + 1);
    movetext.waitingNumber = 0;
    return skipTo(cursor.at + 1);
  }

  private boolean stray(char bracket) {
    scan.report(TextFindings.strayBracket(bracket), cursor.at, cursor.at + 1);
    return skipTo(cursor.at + 1);
  }

  /** Books print {@code (1-0)}. Passing the bracket leaves the result to be read as usual. */
  private boolean scanBracketedResult() {
    boolean isResult =
        depth == 0
            && results.parse(cursor.text, cursor.at + 1) != null
            && cursor.text[results.end()] == ')';
    return isResult && skipTo(cursor.at + 1);
  }

  private boolean scanResult(Result result, int end) {
    int start = cursor.at;
    cursor.at = depth == 0 && cursor.text[end] == ')' ? end + 1 : end;
    int lineEnds = cursor.skipBlanks();
    if (depth > 0 && (lineEnds == 0 || "(){$".indexOf(cursor.text[cursor.at]) >= 0)) {
      // A game quoted in a variation keeps its result.
      movetext.addText(Movetext.COMMENT, start, end);
      return true;
    }
    if (cursor.text[cursor.at] != '['
        && ahead.scoreNumber(cursor.at) > 1
        && continuesScore(cursor.at)) {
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

  /** A comment right after the result is the game's last word. */
  private boolean scanClosingRemark() {
    Cursor.Mark start = cursor.mark();
    if (comments.scan(scan) != CommentScanner.End.CLOSED) {
      cursor.rewind(start);
      return false;
    }
    movetext.addText(Movetext.COMMENT, start.at() + 1, cursor.at - 1);
    return true;
  }

  /** Gives the game up at a fault after which nothing can be trusted. */
  private boolean abandon(Finding finding, int at) {
    int last = movetext.size() - 1;
    if (last >= 0 && movetext.kind(last) == Movetext.UNREADABLE && movetext.end(last) == at) {
      movetext.truncate(last);
    }
    scan.report(finding, at, at + 1);
    GameScanner.skipToNextGame(cursor, ahead, scan, cursor.limit);
    return false;
  }

  private boolean skipTo(int end) {
    cursor.at = end;
    return true;
  }
}
