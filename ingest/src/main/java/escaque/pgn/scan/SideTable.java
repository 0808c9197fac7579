package escaque.pgn.scan;

import escaque.pgn.score.ScannedGame;
import escaque.text.Ascii;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A second game that is printed to the right of a bare score, in the same lines. Its rows are taken
 * out as the first game is scanned, and become a text of their own.
 */
final class SideTable {
  /** Columns are parted by a tab or by this many spaces. */
  private static final int GAP = 3;

  private record Row(int start, int end) {}

  private final Cursor cursor;
  private final List<Row> rows = new ArrayList<>();
  private long firstLine;

  SideTable(Cursor cursor) {
    this.cursor = cursor;
  }

  void clear() {
    rows.clear();
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  /**
   * Takes the rest of the line, if the move number here is the side table's next.
   *
   * @param number as {@link NumberScanner#at} gives it
   * @param game the game on the left
   */
  boolean takeRow(int number, ScannedGame game) {
    byte[] text = cursor.text;
    int at = cursor.at;
    boolean hasGap = at >= GAP && (text[at - 1] == '\t' || cursor.afterSpaces(at - GAP) == at);
    boolean isOnTheRight =
        !cursor.startsLine(at) || (!rows.isEmpty() && at - cursor.lineStart > game.indent);
    if (number != 2 * (rows.size() + 1) || !hasGap || !isOnTheRight || !game.movetext.hasMoves()) {
      return false;
    }
    firstLine = rows.isEmpty() ? cursor.line : firstLine;
    cursor.at = cursor.endOfLine(at);
    rows.add(new Row(at, cursor.at));
    return true;
  }

  /** How many lines come before the first row. */
  long firstLine() {
    return firstLine;
  }

  /** Where in the buffer the first row starts. */
  int start() {
    return rows.get(0).start();
  }

  /** The rows, each on its own line and in its own column, with blanks for all else. */
  byte[] text() {
    int start = start();
    byte[] text = Arrays.copyOfRange(cursor.text, start, rows.get(rows.size() - 1).end());
    int at = start;
    for (Row row : rows) {
      for (; at < row.start(); at++) {
        text[at - start] = Ascii.isLineEnd(cursor.text[at]) ? cursor.text[at] : (byte) ' ';
      }
      at = row.end();
    }
    return text;
  }
}
