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
import org.jspecify.annotations.Nullable;

/** Cuts the text after the tags into tokens, and finds where the game ends. */
final class MovetextScanner {
  private final Cursor cursor;
  private final Symbols symbols;
  private final Lookahead ahead;
  private final MoveCache moves;
  private final CommonTokenScanner commonTokens;
  private final CommentScanner comments;
  private final AnnotationScanner annotations;
  private final ProseScanner prose;
  private final NumberScanner numbers;
  private final ResultScanner results;
  private final Movetext movetext;
  private final RespelledMoveScanner respelled;
  private final UnnumberedGames unnumbered;
  private final @Nullable SideTable sideTable;
  private final CommentaryScanner commentary;
  private final MovetextEnd ending;
  private final ScannedGame scan;

  private int depth;
  private int outermostOpen;

  MovetextScanner(
      Cursor cursor,
      Lookahead ahead,
      MoveCache moves,
      @Nullable SideTable sideTable,
      ScannedGame game) {
    this.cursor = cursor;
    this.symbols = cursor.symbols;
    this.ahead = ahead;
    this.moves = moves;
    this.commonTokens = new CommonTokenScanner(cursor, moves, game.movetext);
    this.comments = new CommentScanner(cursor, ahead);
    this.annotations = new AnnotationScanner(cursor, ahead, moves, game.movetext);
    this.numbers = new NumberScanner(cursor, ahead, game.movetext);
    this.respelled = new RespelledMoveScanner(cursor, ahead, moves, game.movetext);
    this.unnumbered = new UnnumberedGames(cursor, ahead, moves, game);
    this.sideTable = sideTable;
    this.commentary = new CommentaryScanner(cursor, ahead, annotations, numbers, game.movetext);
    this.prose = new ProseScanner(cursor, ahead, annotations, numbers, unnumbered, game);
    this.results = new ResultScanner(cursor, ahead, numbers, game);
    this.movetext = game.movetext;
    this.ending = new MovetextEnd(cursor, game);
    this.scan = game;
  }

  /** Reads from the cursor to the end of the game. */
  void scan() {
    depth = 0;
    respelled.restart();
    commentary.restart();
    boolean goesOn = !prose.isAhead() || prose.scan();
    while (goesOn) {
      if (scan.isTagged) {
        commonTokens.scan();
      }
      goesOn = !cursor.isAtEnd() && scanOtherToken();
    }
    ending.finish(depth > 0 ? outermostOpen : -1);
  }

  /** The Spanish word {@code de} spells a pawn capture. */
  private boolean startsLineOfProse(int at, long read) {
    return WrittenMove.form(MoveCache.written(read)) == WrittenMove.FILES_ONLY
        && movetext.waitingNumber == 0
        && ahead.isProse(at)
        && (!scan.isTagged || !movetext.hasMoves());
  }

  /** A bare score with no result ends where a line starts with White's first move. */
  private boolean startsNextScore(int at) {
    return !scan.isTagged
        && cursor.startsLine(at)
        && movetext.hasMoves()
        && numbers.at(at) == NumberScanner.FIRST_MOVE
        && !numbers.isSlipForOne(at);
  }

  /** Reads what the {@link CommonTokenScanner} stopped at; false if the game has ended. */
  private boolean scanOtherToken() {
    int at = cursor.at;
    char first = symbols.characterAt(cursor.text, at);
    if (Ascii.isLineEnd(first) || Ascii.isSpace(first)) {
      int lineEnds = cursor.skipBlanks();
      return lineEnds == 0 || scanStartOfLine(lineEnds > 1);
    }
    if (first == '>' && cursor.startsLine(at)) {
      cursor.skipBlanks();
      return true;
    }
    if ((Character.isLetter(first) || first == '0') && scanMove()) {
      return true;
    }
    if (scan.isTagged && cursor.startsLine(at) && prose.isAhead()) {
      return prose.scan();
    }
    if (Ascii.isBinary(first)) {
      return abandon(TextFindings.binaryData(), at);
    }
    Result result = results.at(at);
    if (result != null) {
      return results.scan(result, depth);
    }
    return switch (first) {
      case '{' -> scanComment();
      case '(' ->
          annotations.scanSign()
              || annotations.scanTime()
              || (depth == 0 && results.passOpeningBracket())
              || open();
      case ')' -> close();
      case '}' -> stray('}');
      case ';' -> scanSemicolon();
      case '.', '…' -> numbers.scanDots(first);
      case '[' -> !ahead.startsTag(at) && (annotations.scanTime() || scanWord());
      case '%' -> at == cursor.lineStart ? skipTo(cursor.endOfLine(at)) : scanWord();
      default -> startsNumber(first) ? scanNumber() : scanWord();
    };
  }

  private boolean scanStartOfLine(boolean startsParagraph) {
    if (!scan.isTagged && depth == 0) {
      if (unnumbered.startsGame(cursor.at)) {
        return false;
      } else if (startsParagraph && commentary.scan()) {
        return true;
      } else if (startsParagraph && commentary.followsClosingWords()) {
        return false;
      }
    }
    return !prose.isAhead() || prose.scan();
  }

  /** A zero usually starts castling, but problem collections number from it. */
  private boolean startsNumber(char first) {
    return Ascii.isDigit(first)
        && (first != '0' || cursor.text[cursor.at + 1] == '.' || ahead.isPaddedNumber(cursor.at));
  }

  private boolean scanWord() {
    if (!respelled.scanSpaced()
        && !annotations.scanSign()
        && !scanMove()
        && !annotations.scanRemark(scan)) {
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

  private boolean scanNumber() {
    if (!scan.isTagged && depth == 0) {
      // In `1. e4    1. e5` the second column holds Black's moves, and not another game.
      if (sideTable != null
          && !(sideTable.isEmpty() && numbers.due() == NumberScanner.FIRST_MOVE + 1)
          && sideTable.takeRow(numbers.at(cursor.at), scan)) {
        return true;
      } else if (startsNextScore(cursor.at)) {
        return false;
      }
    }
    return respelled.scanNumeric() || numbers.scan(depth) || scanWord();
  }

  private boolean scanSemicolon() {
    int start = cursor.at + 1;
    int next = cursor.afterSpaces(start);
    boolean separatesMoves =
        !scan.isTagged && (numbers.continuesScore(next, 1) || results.at(next) != null);
    if (separatesMoves) {
      return skipTo(next);
    }
    int end = cursor.endOfLine(start);
    int brace = comments.braceBeforeMoves(next, end);
    if (brace >= 0) {
      scan.report(TextFindings.strayBracket('}'), brace, brace + 1);
    }
    if (next < end) {
      movetext.addText(Movetext.COMMENT, next, end);
    }
    return skipTo(end);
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
    if (end == CommentScanner.End.NESTED) {
      noteNestedComment(start);
    }
    movetext.addText(Movetext.COMMENT, start + 1, cursor.at - 1);
    return true;
  }

  private void noteNestedComment(int start) {
    boolean holdsMoves = comments.holdsMovesBeforeBrace(start + 1, cursor.at);
    if (depth > 0 && holdsMoves) {
      scan.report(ScoreFindings.inVariation(TextFindings.unclosedComment()), start, start + 1);
    } else if (depth == 0) {
      scan.nestedComments.add(new ScannedGame.NestedComment(movetext.size(), holdsMoves));
    }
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
