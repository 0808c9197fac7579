package escaque.input.format;

/** Writes the rows of a {@link RowText}. A cell's text cannot end its tag or its row. */
final class RowWriter {
  private static final int KEPT_OF_BAD_ROW = 2000;

  private final StringBuilder text = new StringBuilder();

  int length() {
    return text.length();
  }

  /** All that has been written since the last call. */
  String take() {
    String taken = text.toString();
    text.setLength(0);
    return taken;
  }

  /** Drops all that was written since the text had this length. */
  void undoFrom(int length) {
    text.setLength(length);
  }

  /** A tag with no value is left out. */
  void tag(String name, String value) {
    if (value.isEmpty()) {
      return;
    }
    text.append('[').append(name).append(" \"");
    int from = 0;
    for (int at = 0; at < value.length(); at++) {
      char character = value.charAt(at);
      if (character < ' ' || character == '"' || character == '\\') {
        text.append(value, from, at).append(character < ' ' ? " " : "\\" + character);
        from = at + 1;
      }
    }
    text.append(from == 0 ? value : value.substring(from)).append("\"]\n");
  }

  /** A whole game, whose own tags follow those that have been written. */
  void pgn(String pgn) {
    text.append(withinRow(pgn)).append("\n\n");
  }

  /**
   * The moves of a game whose tags have been written.
   *
   * @param marker the result to put after them, or nothing
   */
  void moves(String moves, String marker) {
    text.append('\n')
        .append(withinRow(moves))
        .append(marker.isEmpty() ? "" : " ")
        .append(marker)
        .append("\n\n");
  }

  /** The start of the row's own text stands where a game's moves would, to show which it is. */
  void badRow(RowFault fault, String original) {
    String kept = original.substring(0, Math.min(original.length(), KEPT_OF_BAD_ROW));
    text.append((char) RowText.BAD_ROW).append(fault.name()).append('\n');
    tag("Event", "?");
    moves(kept.replaceAll("\\p{Cntrl}", " "), "");
  }

  void endRow() {
    text.append((char) RowText.ROW_END);
  }

  private static String withinRow(String cell) {
    return cell.replace((char) RowText.ROW_END, ' ');
  }
}
