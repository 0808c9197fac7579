package escaque.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.pgn.prose.ClosingWords;
import escaque.pgn.prose.Heading;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tag;
import escaque.rules.Color;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.text.Ascii;

/** Tells what starts at a place, by looking a short way ahead: a tag, a score or prose. */
final class Lookahead {
  /** What {@link #scoreNumber} gives where no score starts. */
  static final int NO_SCORE = -1;

  /** What {@link #scoreNumber} gives for moves with no number. */
  static final int UNNUMBERED = 0;

  private static final int MAX_NAME = 64;
  private static final int MAX_SEPARATORS = 64;
  private static final int LETTERS_OF_A_WORD = 4;

  private final Cursor cursor;
  private final Symbols symbols;
  private final MoveCache moves;
  private final ResultParser results;

  Lookahead(Cursor cursor, MoveCache moves) {
    this.cursor = cursor;
    this.symbols = cursor.symbols;
    this.moves = moves;
    this.results = new ResultParser(symbols);
  }

  static boolean isNameByte(int value) {
    return value < 0
        || Ascii.isLetter(value)
        || Ascii.isDigit(value)
        || value == '_'
        || value == '-';
  }

  static boolean isQuote(char character) {
    return character == '"' || character == '“' || character == '”' || character == '„';
  }

  /** A bracket and a known name, whatever follows; or any name, a space and a quote. */
  boolean startsTag(int at) {
    byte[] text = cursor.text;
    if (text[at] != '[') {
      return false;
    }
    int name = cursor.afterSpaces(at + 1);
    int end = name;
    while (end < name + MAX_NAME && text[end] > 0 && isNameByte(text[end])) {
      end++;
    }
    if (end > name && isSpaceOrQuote(end) && Tag.named(text, name, end - name) != null) {
      return true;
    }
    return Ascii.isLetter(text[name])
        && cursor.afterSpaces(end) > end
        && isQuote(symbols.characterAt(text, cursor.afterSpaces(end)));
  }

  /** Two tags in a row, which is a new game even in the middle of a line. */
  boolean startsTagSection(int at) {
    if (!startsTag(at)) {
      return false;
    }
    byte[] text = cursor.text;
    int end = cursor.endOfShortLine(at);
    int next = at;
    while (next < end && text[next] != ']') {
      next++;
    }
    next = afterLineEnds(cursor.afterSpaces(next + 1));
    return next < cursor.limit && startsTag(cursor.afterSpaces(next));
  }

  /** The number with which a score starts here, {@link #UNNUMBERED} or {@link #NO_SCORE}. */
  int scoreNumber(int from) {
    byte[] text = cursor.text;
    if (text[from] == ';' || (text[from] == '0' && !isPaddedNumber(from))) {
      return NO_SCORE;
    }
    int at = from;
    int number = 0;
    while (Ascii.isDigit(text[at]) && number <= Movetext.MAX_NUMBER) {
      number = number * 10 + text[at++] - '0';
    }
    int afterDigits = at;
    at = afterSeparators(at);
    if (number == 1 && text[afterDigits] == '.' && (text[at] == '{' || isTypoBeforeMove(at))) {
      return number;
    }
    int end = number == 1 ? endOfFirstMove(at) : endOfMove(at);
    if (end == at || (number > 0 && at == afterDigits) || MoveShapes.isRankOfDiagram(cursor, at)) {
      return NO_SCORE;
    }
    if (number > 0) {
      return number;
    }
    // A title may start with a word that looks like a move, but not with two.
    int second = afterLineEnds(afterSeparators(end));
    boolean isAnnotated = text[second] == '{' || text[second] == '$';
    boolean goesOn =
        isAnnotated || endOfMove(second) > second || results.parse(text, second) != null;
    return goesOn && second > end ? UNNUMBERED : NO_SCORE;
  }

  /** Whether a move number with a leading zero, such as {@code 01.}, starts here. */
  boolean isPaddedNumber(int at) {
    byte[] text = cursor.text;
    return text[at] == '0' && text[at + 1] >= '1' && text[at + 1] <= '9' && text[at + 2] == '.';
  }

  /** Whether a result starts here and is the last thing on its line. */
  boolean isResultAtEndOfLine(int at) {
    return results.parse(cursor.text, at) != null
        && cursor.afterSpaces(results.end()) >= cursor.endOfShortLine(at);
  }

  /** Whether a score starts here after a title, as in {@code Example: 1.e4 e5}, or after markup. */
  boolean startsTitledScore(int at) {
    boolean followsTitle = cursor.text[at - 2] == ':' && cursor.text[at - 1] == ' ';
    return (followsTitle || cursor.text[at - 1] == '>') && scoreNumber(at) == 1;
  }

  /** Whether the rest of this line is words, with no move, result or comment among them. */
  boolean isProse(int from) {
    return isWordy(from) && !holdsPgnSyntax(from);
  }

  /**
   * Whether the rest of this line starts like a sentence, and has a word longer than a move outside
   * braces.
   */
  boolean isWordy(int from) {
    byte[] text = cursor.text;
    int end = cursor.endOfShortLine(from);
    int run = 0;
    int longestRun = 0;
    char previous = 0;
    for (int at = from; at < end; at = symbols.next(text, at)) {
      char character = symbols.characterAt(text, at);
      if (Ascii.isBinary(character) || character == '}') {
        return false;
      } else if (character == '{') {
        break;
      }
      boolean isRule = character == previous && "-=_*#".indexOf(character) >= 0;
      run = Character.isLetter(character) || isRule ? run + 1 : 0;
      longestRun = Math.max(longestRun, run);
      previous = character;
    }
    return longestRun >= LETTERS_OF_A_WORD && scoreNumber(from) == NO_SCORE;
  }

  /** A move that names its squares; in prose, {@code de} and {@code --} are not moves. */
  int endOfMove(int at) {
    long read = moves.read(cursor.text, at);
    return WrittenMove.isUnmistakable(MoveCache.written(read))
        ? at + MoveCache.length(read)
        : MoveShapes.endOfSpacedCastling(cursor, at);
  }

  /** A short word with a digit in it, such as {@code Nk9}, or a null move. */
  boolean startsMistypedMove(int at) {
    int end = at;
    while (end < at + LETTERS_OF_A_WORD && Ascii.isLetter(cursor.text[end])) {
      end++;
    }
    return (end > at && Ascii.isDigit(cursor.text[end]))
        || MoveCache.written(moves.read(cursor.text, at)) != WrittenMove.NONE;
  }

  /** The first place after any blanks, line ends, glyphs and comments, at most a short way on. */
  int afterNotes(int from) {
    byte[] text = cursor.text;
    int bound = Math.min(cursor.limit, from + Cursor.LOOKAHEAD / 8);
    boolean inComment = false;
    boolean inGlyph = false;
    int at = from;
    for (; at < bound; at = symbols.next(text, at)) {
      char character = symbols.characterAt(text, at);
      inGlyph = character == '$' || (inGlyph && Ascii.isDigit(character));
      inComment |= character == '{';
      if (!inComment && !inGlyph && " \t\r\n!?,".indexOf(character) < 0) {
        break;
      }
      inComment &= character != '}';
    }
    return at;
  }

  /** The first byte of a stretch that no text holds, or -1. */
  int firstBinary(int from, int to) {
    for (int at = from; at < to; at++) {
      if (Ascii.isBinary(cursor.text[at])) {
        return at;
      }
    }
    return -1;
  }

  /** Whether the rest of this line has a move, a result, a brace or a tag. */
  boolean holdsPgnSyntax(int from) {
    byte[] text = cursor.text;
    int end = cursor.endOfShortLine(from);
    boolean startsWord = true;
    for (int at = from; at < end; at = symbols.next(text, at)) {
      char character = symbols.characterAt(text, at);
      if (character == '{' || character == '}' || (character == '[' && startsTag(at))) {
        return true;
      }
      // Stars also decorate titles.
      boolean isDecoration = character == '*' && (at > from || cursor.afterSpaces(at + 1) < end);
      if (startsWord && !isDecoration && (endOfMove(at) > at || results.parse(text, at) != null)) {
        return true;
      }
      startsWord = Ascii.isSpace(character) || ".(,;".indexOf(character) >= 0;
    }
    return false;
  }

  /** Whether a score starts here. A line with binary data counts only if it starts with "1.". */
  boolean startsScore(int at) {
    if (scoreNumber(at) == NO_SCORE) {
      return false;
    }
    boolean isSure = cursor.text[at] == '1' && cursor.text[at + 1] == '.';
    return isSure || firstBinary(at, cursor.endOfShortLine(at)) < 0;
  }

  /** Whether a stretch is closing words that give a result. They are all ASCII. */
  boolean statesResult(int from, int to) {
    String words = new String(cursor.text, from, Math.min(to - from, Cursor.LOOKAHEAD), ISO_8859_1);
    return ClosingWords.afterMoves(words, Color.WHITE) != null;
  }

  /** Whether the rest of this line could be the first of a heading. */
  boolean startsHeading(int from) {
    int end = cursor.endOfShortLine(from);
    if (end - from > Heading.MAX_LINE
        || scoreNumber(from) != NO_SCORE
        || firstBinary(from, end) >= 0) {
      return false;
    }
    StringBuilder line = new StringBuilder();
    for (int at = from; at < end; at = symbols.next(cursor.text, at)) {
      // Only the shape of the line matters here, so any letter stands for one that is not decoded.
      char character = symbols.characterAt(cursor.text, at);
      line.append(
          character < 0x80 || character == '½' || Character.isLetter(character) ? character : 'z');
    }
    return Heading.mayStartWith(line.toString());
  }

  /** Whether the line that ends here stops at a letter or a comma. */
  boolean endsWithinSentence(int end) {
    int last = end - 1;
    while (last > Math.max(0, end - 4) && Ascii.isSpace(cursor.text[last])) {
      last--;
    }
    return last >= 0
        && (Ascii.isLetter(cursor.text[last]) || cursor.text[last] < 0 || cursor.text[last] == ',');
  }

  /** A first move may also be one that {@link RespelledMoveScanner} reads. */
  private int endOfFirstMove(int at) {
    byte[] text = cursor.text;
    if (MoveShapes.numericMoveLength(cursor, at) == 4
        && text[at + 1] <= '2'
        && text[at + 3] - text[at + 1] <= 2
        && text[at + 3] > '2') {
      return at + 4;
    }
    boolean isLoneLetter =
        Character.isUpperCase((char) text[at]) && text[at + 1] == ' ' && text[at + 3] == '3';
    return isLoneLetter && endOfMove(at + 2) == at + 4 ? at + 4 : endOfMove(at);
  }

  /** As in {@code e9 e5}. */
  private boolean isTypoBeforeMove(int at) {
    int end = at;
    while (end <= at + LETTERS_OF_A_WORD && isNameByte(cursor.text[end])) {
      end++;
    }
    int next = cursor.afterSpaces(end);
    return next > end && endOfMove(at) == at && startsMistypedMove(at) && endOfMove(next) > next;
  }

  /** Passes as many bytes of line ends as one may have. */
  private int afterLineEnds(int from) {
    int at = from;
    while (at < from + 3 && Ascii.isLineEnd(cursor.text[at])) {
      at++;
    }
    return at;
  }

  private int afterSeparators(int from) {
    int at = from;
    while (at < from + MAX_SEPARATORS
        && " \t.…,;)-!?".indexOf(symbols.characterAt(cursor.text, at)) >= 0) {
      at = symbols.next(cursor.text, at);
    }
    return at;
  }

  private boolean isSpaceOrQuote(int at) {
    char character = symbols.characterAt(cursor.text, at);
    return Ascii.isSpace(character) || isQuote(character);
  }
}
