package escaque.pgn.scan;

import escaque.pgn.score.ScannedGame;
import escaque.text.Ascii;
import escaque.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads the next item of a file: a game, or one piece of what stands between games. */
final class GameScanner {
  /** What has been read. */
  enum Item {
    GAME,
    /** A title, an escape line, a comment or padding. */
    TEXT,
    BINARY
  }

  private final Cursor cursor;
  private final Lookahead ahead;
  private final ScannedGame scan;
  private final TagScanner tags;
  private final MovetextScanner movetext;
  private final CommentScanner comments;
  private final HeadingScanner headings;
  private final AnnotationScanner annotations;

  GameScanner(Cursor cursor, @Nullable SideTable sideTable, ScannedGame game) {
    MoveCache moves = new MoveCache(cursor.symbols);
    this.cursor = cursor;
    this.ahead = new Lookahead(cursor, moves);
    this.scan = game;
    this.tags = new TagScanner(cursor, ahead, game);
    this.movetext = new MovetextScanner(cursor, ahead, moves, sideTable, game);
    this.comments = new CommentScanner(cursor, ahead);
    this.headings = new HeadingScanner(cursor, ahead, game);
    this.annotations = new AnnotationScanner(cursor, ahead, moves, game.movetext);
  }

  /** Reads the item at the cursor, which is at no blank. */
  Item scan() {
    scan.begin(cursor.text, cursor.at, cursor.at - cursor.lineStart);
    if (ahead.startsTag(cursor.at) || isCutOffTag()) {
      scan.isTagged = true;
      if (tags.scanSection()) {
        movetext.scan();
      }
    } else if ((ahead.startsScore(cursor.at) && !continuesSentence())
        || headings.scan()
        || startsWithComment()) {
      movetext.scan();
    } else {
      return cursor.at > scan.start ? Item.TEXT : skipLine();
    }
    scan.end = cursor.at;
    return Item.GAME;
  }

  /**
   * Passes the rest of a game that cannot be read, but not beyond the bound.
   *
   * @return whether the next game has been reached
   */
  boolean skipToNextGame(int bound) {
    return skipToNextGame(cursor, ahead, scan, bound);
  }

  static boolean skipToNextGame(Cursor cursor, Lookahead ahead, ScannedGame game, int bound) {
    byte[] text = cursor.text;
    while (true) {
      cursor.at = Math.min(bound, Words.findControlOr(text, cursor.at, '[', '['));
      int at = cursor.at;
      if (at == bound) {
        return false;
      }
      if (text[at] == '[' && (Boundary.isAt(text, at, 0) || ahead.startsTagSection(at))) {
        return true;
      }
      cursor.step();
      int next = cursor.lineStart == cursor.at ? cursor.afterSpaces(cursor.at) : at;
      if (next > at && (ahead.startsTag(next) || (!game.isTagged && startsBareGame(ahead, next)))) {
        return true;
      }
    }
  }

  private static boolean startsBareGame(Lookahead ahead, int at) {
    return ahead.scoreNumber(at) == 1 || ahead.startsHeading(at);
  }

  /** The file ends within the name of a game's first tag. */
  private boolean isCutOffTag() {
    int end = cursor.at + 1;
    while (end < cursor.at + 16 && Ascii.isLetter(cursor.text[end])) {
      end++;
    }
    return cursor.text[cursor.at] == '[' && end == cursor.limit;
  }

  /** Whether a line starts with a later move only because a sentence was wrapped there. */
  private boolean continuesSentence() {
    int lineEnd = cursor.lineStart - 1;
    if (lineEnd < 2 || ahead.scoreNumber(cursor.at) <= 1) {
      return false;
    }
    while (lineEnd > 0
        && cursor.text[lineEnd - 1] == '\r'
        && !Ascii.endsLine(cursor.text, lineEnd - 1)) {
      lineEnd--;
    }
    return ahead.endsWithinSentence(lineEnd) && annotations.hasOrdinaryWord(cursor.at);
  }

  /** Whether a comment here opens a bare score. If it does not, the cursor passes it. */
  private boolean startsWithComment() {
    if (cursor.text[cursor.at] != '{') {
      return false;
    }
    Cursor.Mark start = cursor.mark();
    CommentScanner.End end = comments.scan(scan);
    cursor.skipBlanks();
    if (end == CommentScanner.End.CLOSED && ahead.startsScore(cursor.at)) {
      cursor.rewind(start);
      return true;
    }
    return false;
  }

  /** Passes a line that is no game, up to a game that is joined on to it. */
  private Item skipLine() {
    byte[] text = cursor.text;
    int at = cursor.at;
    if (text[at] == 0) {
      return skipPadding();
    }
    if (text[at] == ';' || text[at] == '%') {
      cursor.at = cursor.endOfLine(at);
      return Item.TEXT;
    }
    boolean isBinary = false;
    do {
      isBinary |= text[at] != 0 && Ascii.isBinary(text[at]);
      at = Words.findControlOr(text, at + 1, '[', '.');
    } while (at < cursor.limit && !Ascii.isLineEnd(text[at]) && !startsGameWithin(at));
    cursor.at = text[at] == '.' ? at - 1 : at;
    return isBinary ? Item.BINARY : Item.TEXT;
  }

  /** Archivers and downloaders pad with zeros, any number of them. */
  private Item skipPadding() {
    int bound = Math.min(cursor.limit, cursor.at + Cursor.LOOKAHEAD);
    while (cursor.at < bound && cursor.text[cursor.at] == 0) {
      cursor.at++;
    }
    return Item.TEXT;
  }

  /** A tag section, or a titled score whose first dot is here. */
  private boolean startsGameWithin(int at) {
    byte[] text = cursor.text;
    if (text[at] != '.') {
      return ahead.startsTagSection(at) || (text[at - 1] == '>' && ahead.startsTag(at));
    }
    return at >= cursor.at + 3 && ahead.startsTitledScore(at - 1);
  }
}
