package escaque.input.format;

import escaque.text.Utf8Buffer;
import java.nio.charset.Charset;

/** Writes the rows of a {@link RowText}. A cell's text cannot end its tag or its row. */
final class RowWriter {
  private static final int KEPT_OF_BAD_ROW = 2000;

  private final Utf8Buffer text = new Utf8Buffer();
  private final Charset charset;

  RowWriter(Charset charset) {
    this.charset = charset;
  }

  /** All that has been written, and where to add ASCII that comes from no cell. */
  Utf8Buffer text() {
    return text;
  }

  /** A tag with no value is left out. */
  void tag(String name, String value) {
    if (value.isEmpty()) {
      return;
    }
    byte[] nameBytes = name.getBytes(charset);
    text.appendAscii('[').append(nameBytes, 0, nameBytes.length).appendAscii(' ').appendAscii('"');
    byte[] bytes = value.getBytes(charset);
    byte[] into = text.reserve(2 * bytes.length);
    int at = text.length();
    for (byte next : bytes) {
      if (next == '"' || next == '\\') {
        into[at++] = '\\';
      }
      into[at++] = next >= 0 && next < ' ' ? (byte) ' ' : next;
    }
    text.setLength(at);
    text.appendAscii('"').appendAscii(']').appendAscii('\n');
  }

  /** A whole game, whose own tags follow those that have been written. */
  void pgn(String pgn) {
    // The game may start the row, where this character would mark a bad one.
    cell(!pgn.isEmpty() && pgn.charAt(0) == RowText.BAD_ROW ? ' ' + pgn : pgn);
    endGame("");
  }

  /**
   * The moves of a game whose tags have been written.
   *
   * @param marker the result to put after them, or nothing
   */
  void moves(String moves, String marker) {
    text.appendAscii('\n');
    cell(moves);
    endGame(marker);
  }

  /** The start of the row's own text stands where a game's moves would, to show which it is. */
  void badRow(RowFault fault, String original) {
    String kept = original.substring(0, Math.min(original.length(), KEPT_OF_BAD_ROW));
    text.appendAscii((char) RowText.BAD_ROW).append(fault.name()).appendAscii('\n');
    tag("Event", "?");
    moves(kept.replaceAll("\\p{Cntrl}", " "), "");
  }

  void cell(String cell) {
    byte[] bytes = bytesOf(cell);
    text.append(bytes, 0, bytes.length);
  }

  /** A cell as it may be written. */
  byte[] bytesOf(String cell) {
    return cell.replace((char) RowText.ROW_END, ' ').getBytes(charset);
  }

  void endGame(String marker) {
    if (!marker.isEmpty()) {
      text.appendAscii(' ').append(marker);
    }
    text.appendAscii('\n').appendAscii('\n');
  }

  /** Parts two games of one row, so that a fault in the first cannot reach the second. */
  void continueRow() {
    text.appendAscii((char) RowText.ROW_GOES_ON);
    endRow();
  }

  void endRow() {
    text.appendAscii((char) RowText.ROW_END);
  }
}
