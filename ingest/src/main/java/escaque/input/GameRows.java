package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.format.RowFault;
import escaque.input.format.RowText;
import escaque.input.packing.BulkStream;
import escaque.input.packing.Segments;
import escaque.pgn.GameReader;
import escaque.pgn.scan.BytesSource;
import escaque.pgn.score.Limits;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.lang3.ArrayUtils;

/** Gives a game reader the rows of a {@link RowText} one by one, each as a file of its own. */
final class GameRows {
  private final Segments rows;
  private final GameReader reader;
  private long count;
  private boolean isInRow;

  GameRows(OpenSplit text, GameReader reader) {
    InputStream in =
        new BulkStream() {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            return text.read(into, offset, length);
          }
        };
    // What is left of a longer row is still past the reader's limit, and is refused as such.
    this.rows = new Segments(in, RowText.ROW_END, Limits.BYTES + 1);
    this.reader = reader;
  }

  /** Scans the next game. */
  boolean scan() throws IOException {
    if (isInRow && reader.scan()) {
      return true;
    }
    isInRow = false;
    while (rows.next()) {
      int end = rows.start() + rows.length();
      boolean goesOn = rows.length() > 0 && rows.buffer()[end - 1] == RowText.ROW_GOES_ON;
      long row = count + 1;
      count += goesOn ? 0 : 1;
      end -= goesOn ? 1 : 0;
      if (end > rows.start() && open(row, end)) {
        return true;
      }
    }
    return false;
  }

  long count() {
    return count;
  }

  private boolean open(long row, int end) {
    byte[] text = rows.buffer();
    int start = rows.start();
    RowFault fault = null;
    if (text[start] == RowText.BAD_ROW) {
      int nameEnd = ArrayUtils.indexOf(text, (byte) '\n', start);
      fault = RowFault.valueOf(new String(text, start + 1, nameEnd - start - 1, UTF_8));
      start = nameEnd + 1;
    }
    reader.openRow(new BytesSource(text, start, end), row);
    boolean hasGame = reader.scan();
    if (fault != null) {
      reader.refuseRow(fault.reason(), fault.help());
    }
    isInRow = fault == null;
    return hasGame;
  }
}
