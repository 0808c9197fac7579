package escaque.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.pgn.score.Glyphs;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.ScannedGame;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.text.Ascii;
import java.util.Locale;
import java.util.Set;

/** Reads the things that people write between moves without braces: glyphs, signs and remarks. */
final class AnnotationScanner {
  private static final int MAX_REMARK_WORD = 12;
  private static final int MAX_TIME = 12;
  private static final Set<String> REMARKS =
      Set.of(
          ("white black resigns resigned and wins won draw drawn agreed check checkmate mate ch"
                  + " matt mat schach stalemate etc blancas negras las abandona abandonan rinden gana ganan y tablas"
                  + " jaque ahogado")
              .split(" ", -1));

  private final Cursor cursor;
  private final Symbols symbols;
  private final Lookahead ahead;
  private final MoveCache moves;
  private final Movetext movetext;

  AnnotationScanner(Cursor cursor, Lookahead ahead, MoveCache moves, Movetext movetext) {
    this.cursor = cursor;
    this.symbols = cursor.symbols;
    this.ahead = ahead;
    this.moves = moves;
    this.movetext = movetext;
  }

  /** Takes a glyph, or a sign that says nothing about the moves, if one starts here. */
  boolean scanSign() {
    byte[] text = cursor.text;
    int at = cursor.at;
    if (text[at] == '$') {
      return scanNumericGlyph();
    }
    if (text[at] == '(' && (Ascii.isDigit(text[at + 1]) || text[at + 1] <= ' ')) {
      return false;
    }
    if (startsWith("(=)") || startsWith("[#]")) {
      return take(Movetext.COMMENT, at + 3);
    }
    int glyph = Glyphs.match(symbols, text, at);
    if (glyph != 0) {
      return takeGlyph(glyph & Glyphs.MAX_NAG, at + (glyph >>> 8));
    }
    char first = symbols.characterAt(text, at);
    // A table may put a dash between the moves, and Spanish ones put one after the number's dot.
    char next = symbols.characterAt(text, symbols.next(text, at));
    boolean isDash =
        first == '-' && next != '-' && (next <= ' ' || (at > 0 && text[at - 1] == '.'));
    boolean isLooseMark = first == ',' || first == '+' || first == '#' || isDash;
    cursor.at = isLooseMark ? symbols.next(text, at) : moves.skipEnPassantNote(text, at);
    return cursor.at > at;
  }

  /**
   * Takes the time for a move in brackets, such as {@code (0:03)} or {@code [12s]}, as a comment.
   */
  boolean scanTime() {
    byte[] text = cursor.text;
    int start = cursor.at + 1;
    int end = start;
    while (end < start + MAX_TIME
        && (Ascii.isDigit(text[end]) || ":.hms".indexOf(text[end]) >= 0)) {
      end++;
    }
    boolean isTime =
        text[end] == (text[cursor.at] == '(' ? ')' : ']')
            && Ascii.isDigit(text[start])
            && text[end - 1] != '.'
            && ahead.scoreNumber(start) == Lookahead.NO_SCORE
            && !(end == start + 3 && text[start + 1] == ':');
    if (isTime) {
      movetext.addText(Movetext.COMMENT, start, end);
      cursor.at = end + 1;
    }
    return isTime;
  }

  /** Takes words such as "Black resigns", or in a bare score any prose to the end of the line. */
  boolean scanRemark(ScannedGame game) {
    int at = cursor.at;
    int end = endOfWord(at);
    if (isNovelty(at, end)) {
      return takeGlyph(Glyphs.NOVELTY, end);
    }
    if (!isRemark(at)) {
      boolean isProse = !game.isTagged && ahead.isProse(at);
      return isProse && take(Movetext.COMMENT, cursor.endOfShortLine(at));
    }
    while (isRemark(cursor.afterSpaces(end))) {
      end = endOfWord(cursor.afterSpaces(end));
    }
    return take(Movetext.COMMENT, end);
  }

  boolean isRemark(int at) {
    int end = endOfWord(at);
    return end > at
        && !Character.isLetterOrDigit(symbols.characterAt(cursor.text, end))
        && REMARKS.contains(
            new String(cursor.text, at, end - at, ISO_8859_1).toLowerCase(Locale.ROOT));
  }

  /** Takes all up to the next blank or bracket as a move that cannot be read. */
  void scanUnreadable() {
    byte[] text = cursor.text;
    int end = symbols.next(text, cursor.at);
    while (symbols.characterAt(text, end) > ' ' && "(){}[;".indexOf(text[end]) < 0) {
      end = symbols.next(text, end);
    }
    take(Movetext.UNREADABLE, end);
  }

  /** Whether a line of a bare score is text: it has no moves, or it starts with a real word. */
  boolean startsParagraph() {
    int at = cursor.at;
    return ahead.isProse(at)
        || isPageNumber(at)
        || (startsWord(afterRemarks(at)) && ahead.isWordy(at))
        || ahead.startsHeading(at);
  }

  /** Whether a line has a word that is no move or remark, before any comment or variation. */
  boolean hasOrdinaryWord(int from) {
    int limit = cursor.endOfShortLine(from);
    int at = from;
    while (at < limit && !opensNote(at)) {
      int end = Math.max(endOfWord(at), ahead.endOfMove(at));
      if (end >= at + 2
          && ahead.endOfMove(at) == at
          && startsWord(at)
          && !isRemark(at)
          && Glyphs.match(symbols, cursor.text, at) == 0) {
        return true;
      }
      at = Math.max(end, symbols.next(cursor.text, at));
    }
    return false;
  }

  /** A semicolon that is joined to a word is punctuation. */
  private boolean opensNote(int at) {
    int sign = cursor.text[at];
    return sign == '{' || sign == '(' || (sign == ';' && at > 0 && cursor.text[at - 1] == ' ');
  }

  private boolean isPageNumber(int from) {
    int end = from;
    while (end < from + 4 && Ascii.isDigit(cursor.text[end])) {
      end++;
    }
    return end > from
        && movetext.waitingNumber == 0
        && MoveShapes.numericMoveLength(cursor, from) == 0
        && cursor.afterSpaces(end) == cursor.endOfShortLine(end);
  }

  /** "Black resigns" may stand among moves, but "Black threatens" starts a sentence. */
  private int afterRemarks(int from) {
    int limit = cursor.endOfShortLine(from);
    int at = from;
    while (at < limit) {
      if (isRemark(at)) {
        at = endOfWord(at);
      } else if (" .,:!¡¿\"«“".indexOf(symbols.characterAt(cursor.text, at)) >= 0) {
        at = symbols.next(cursor.text, at);
      } else {
        break;
      }
    }
    return at;
  }

  /** Letters that are no move, nor a mistyped one. */
  private boolean startsWord(int at) {
    return Character.isLetter(symbols.characterAt(cursor.text, at))
        && !Ascii.isDigit(cursor.text[endOfWord(at)])
        && MoveCache.written(moves.read(cursor.text, at)) == WrittenMove.NONE;
  }

  /** A lone N before a square or a capture may be a knight cut off from its move. */
  private boolean isNovelty(int at, int end) {
    byte[] text = cursor.text;
    boolean isSpelled = (end == at + 1 && text[at] == 'N') || (end == at + 2 && startsWith("TN"));
    boolean isAttached = movetext.size() > 0 && movetext.end(movetext.size() - 1) == at;
    int next = text[cursor.afterSpaces(end)];
    boolean mayBeKnight = !isAttached && end == at + 1 && (next >= 'a' && next <= 'x');
    boolean followsMove = isAttached || (at > 1 && text[at - 1] != '.' && text[at - 2] != '.');
    return isSpelled && followsMove && !Ascii.isDigit(text[end]) && !mayBeKnight && next != 0;
  }

  private boolean scanNumericGlyph() {
    int end = cursor.at + 1;
    int nag = 0;
    while (Ascii.isDigit(cursor.text[end]) && end < cursor.at + 5) {
      nag = nag * 10 + cursor.text[end++] - '0';
    }
    return end > cursor.at + 1 && !Ascii.isDigit(cursor.text[end]) && takeGlyph(nag, end);
  }

  private int endOfWord(int from) {
    int end = from;
    while (end < from + MAX_REMARK_WORD && Ascii.isLetter(cursor.text[end])) {
      end++;
    }
    return end;
  }

  private boolean startsWith(String sign) {
    for (int index = 0; index < sign.length(); index++) {
      if (cursor.text[cursor.at + index] != sign.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  private boolean takeGlyph(int nag, int end) {
    movetext.addGlyph(nag, cursor.at, end);
    cursor.at = end;
    return true;
  }

  private boolean take(int kind, int end) {
    movetext.addText(kind, cursor.at, end);
    cursor.at = end;
    return true;
  }
}
