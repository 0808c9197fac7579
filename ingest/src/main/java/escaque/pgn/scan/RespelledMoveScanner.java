package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.rules.MoveParser;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.text.Ascii;
import java.util.Arrays;

/**
 * Reads the moves that must be respelled before the grammar can take them: those with spaces in
 * them, such as {@code Ng1 - f3}, and ICCF's numbers, such as {@code 7163}.
 */
final class RespelledMoveScanner {
  /** Longer than {@code Kt g1 x f3 = Q+}. */
  private static final int MAX_LENGTH = 24;

  private static final String CONNECTORS = "-x:=";

  private final Cursor cursor;
  private final Symbols symbols;
  private final Lookahead ahead;
  private final MoveCache moves;
  private final Movetext movetext;

  private final byte[] joined = new byte[MAX_LENGTH + MoveParser.PADDING];

  /** For each byte of the joined text, the place after it in the original. */
  private final int[] ends = new int[joined.length];

  /** Whether this game has put a dash between a move's two squares. */
  private boolean joinsSquares;

  /** Whether this game has put a space after a piece letter. */
  private boolean hasSpacedLetters;

  RespelledMoveScanner(Cursor cursor, Lookahead ahead, MoveCache moves, Movetext movetext) {
    this.cursor = cursor;
    this.symbols = cursor.symbols;
    this.ahead = ahead;
    this.moves = moves;
    this.movetext = movetext;
  }

  void restart() {
    joinsSquares = false;
    hasSpacedLetters = false;
  }

  /** Takes a move with spaces that starts here, or of which the last token is only the start. */
  boolean scanSpaced() {
    // Most of what comes here is a glyph.
    int first = cursor.text[cursor.at];
    if (first >= 0 && first != '0' && !Ascii.isLetter(first) && !isConnector(cursor.at)) {
      return false;
    }
    int last = movetext.size() - 1;
    boolean followsMove =
        last >= 0
            && movetext.kind(last) == Movetext.MOVE
            && cursor.afterSpaces(movetext.end(last)) == cursor.at;
    boolean continues = followsMove && isConnector(cursor.at);
    int start = continues ? movetext.start(last) : cursor.at;
    // After a move, a lone N is as likely to mark a novelty.
    boolean mayBeSpacedLetter =
        movetext.waitingNumber != 0
            || (followsMove && (hasSpacedLetters || cursor.text[start] != 'N'));
    join(start, mayBeSpacedLetter && !continues);
    long read = moves.read(joined, 0);
    int written = MoveCache.written(read);
    if (!WrittenMove.isUnmistakable(written) || WrittenMove.isDescriptive(written)) {
      return false;
    }
    int length = MoveCache.length(read);
    int end = ends[length - 1];
    if (end <= cursor.at
        || end - start == length
        || joined[length - 1] == ':'
        || mayBeTwoMoves(written, end, continues)) {
      return false;
    }
    int form = WrittenMove.form(written);
    int dashes = form == WrittenMove.SHORT_CASTLING ? 1 : form == WrittenMove.LONG_CASTLING ? 2 : 0;
    if (dashes > 0 && end - start - length != 2 * dashes) {
      // `0- 0-0` is two castlings, one of them mistyped.
      return false;
    }
    if (continues) {
      movetext.waitingNumber = movetext.statedNumber(last);
      movetext.truncate(last);
    }
    hasSpacedLetters |= cursor.text[start + 1] == ' ';
    return take(written, start, end);
  }

  /** Takes four digits for two squares, and a fifth for a promotion, where a move is expected. */
  boolean scanNumeric() {
    int length = MoveShapes.numericMoveLength(cursor, cursor.at);
    int last = movetext.size() - 1;
    boolean followsNumeric =
        last >= 0
            && movetext.kind(last) == Movetext.MOVE
            && MoveShapes.numericMoveLength(cursor, movetext.start(last)) > 0;
    if (length == 0 || (movetext.waitingNumber == 0 && !followsNumeric)) {
      return false;
    }
    Arrays.fill(joined, (byte) 0);
    for (int index = 0; index < length; index++) {
      int digit = cursor.text[cursor.at + index] - '1';
      joined[index] =
          (byte) (index == 4 ? "QRBN".charAt(digit) : (index % 2 == 0 ? 'a' : '1') + digit);
    }
    return take(MoveCache.written(moves.read(joined, 0)), cursor.at, cursor.at + length);
  }

  /** Copies the text from here, but for the spaces beside a connector or after a lone letter. */
  private void join(int from, boolean mayBeSpacedLetter) {
    byte[] text = cursor.text;
    int length = 0;
    int previous = from;
    for (int at = from; at < from + MAX_LENGTH && text[at] != 0; at = symbols.next(text, at)) {
      int next = symbols.next(text, at);
      boolean followsLetter =
          mayBeSpacedLetter && previous == from && !Ascii.isDigit(text[from]) && (text[from] < 'a');
      boolean isWithinMove =
          symbols.characterAt(text, at) == ' '
              && (isConnector(previous) || isConnector(next) || followsLetter);
      for (int index = at; index < next && !isWithinMove; index++) {
        joined[length] = text[index];
        ends[length++] = index + 1;
      }
      previous = at;
    }
    Arrays.fill(joined, length, joined.length, (byte) 0);
  }

  /**
   * Tables put a dash between White's move and Black's, as in {@code 1. e4 - e5}. A score joins
   * squares with it if its first move starts at home, or if a move with no number follows a pair.
   */
  private boolean mayBeTwoMoves(int written, int end, boolean continues) {
    long origins = WrittenMove.origins(written);
    if (Squares.count(origins) != 1 || WrittenMove.hasCaptureMark(written)) {
      return false;
    }
    int next = cursor.afterSpaces(end);
    boolean isFirst = movetext.size() == (continues ? 1 : 0);
    joinsSquares |=
        (isFirst && Square.rank(Squares.first(origins)) < 2)
            || (ahead.endOfMove(next) > next
                && isConnector(cursor.afterSpaces(ahead.endOfMove(next)))
                && isNumbered(continues));
    return !joinsSquares;
  }

  private boolean isNumbered(boolean continues) {
    return (continues ? movetext.statedNumber(movetext.size() - 1) : movetext.waitingNumber) != 0;
  }

  private boolean isConnector(int at) {
    return CONNECTORS.indexOf(symbols.characterAt(cursor.text, at)) >= 0;
  }

  private boolean take(int written, int start, int end) {
    movetext.addMove(MoveCache.drafted(written), start, end - start);
    cursor.at = end;
    return true;
  }
}
