package escaque.pgn.scan;

/**
 * Runs of bytes that are a move though the grammar refuses them, or are none though it takes them.
 */
final class MoveShapes {
  private MoveShapes() {}

  /** {@code O - O}, which {@link RespelledMoveScanner} reads. */
  static int endOfSpacedCastling(Cursor cursor, int from) {
    byte[] text = cursor.text;
    int end = from + 1;
    while (end < from + "O - O - O".length()
        && (text[from] == 'O' || text[from] == '0')
        && text[end] == ' '
        && text[end + 1] == '-'
        && text[end + 2] == ' '
        && text[end + 3] == text[from]) {
      end += " - O".length();
    }
    return end > from + 1 ? end : from;
  }

  /** The digits of a move in ICCF's notation, if that is what starts here; otherwise 0. */
  static int numericMoveLength(Cursor cursor, int at) {
    byte[] text = cursor.text;
    int length = 0;
    while (length < 5
        && text[at + length] >= '1'
        && text[at + length] <= (length < 4 ? '8' : '4')) {
      length++;
    }
    int next = text[at + length];
    return length >= 4 && next != '.' && !Character.isLetterOrDigit((char) next) ? length : 0;
  }

  /**
   * Eight squares of one rank, from a to h or back, are a row of a board with its squares named.
   */
  static boolean isRankOfDiagram(Cursor cursor, int from) {
    byte[] text = cursor.text;
    int step = text[from] == 'a' ? 1 : -1;
    int at = from;
    for (int file = step > 0 ? 'a' : 'h'; file >= 'a' && file <= 'h'; file += step) {
      if (text[at] != file || text[at + 1] != text[from + 1]) {
        return false;
      }
      at = cursor.afterSpaces(at + 2);
    }
    return true;
  }
}
