package escaque.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import escaque.input.packing.Segments;
import escaque.pgn.score.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** The games of NDJSON. Each line is a row, so a bad one costs no other and a file can be cut. */
public final class JsonLines implements RowText.Source {
  private final InputStream in;
  private final Segments lines;
  private final long length;
  private final JsonRecord record = new JsonRecord();

  private JsonLines(InputStream in, long length) {
    this.in = in;
    this.lines = new Segments(in, (byte) '\n', Limits.BYTES);
    this.length = length;
  }

  static RowText open(InputStream in, Charset charset) {
    return new RowText(new JsonLines(in, Long.MAX_VALUE), charset);
  }

  /**
   * The lines that start in a range of a file.
   *
   * @param in the file from the range's start, or from the byte before it if there is one
   */
  public static RowText open(InputStream in, long start, long length, Charset charset)
      throws IOException {
    JsonLines range = new JsonLines(in, start == 0 ? length : length + 1);
    if (start > 0) {
      range.lines.next();
    }
    return new RowText(range, charset);
  }

  @Override
  public boolean writeNext(RowWriter out) throws IOException {
    if (lines.bytesPassed() >= length || !lines.next()) {
      return false;
    }
    if (lines.isTooLong()) {
      out.badRow(RowFault.TOO_LONG, original());
    } else {
      writeLine(out);
    }
    out.endRow();
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void writeLine(RowWriter out) {
    int before = out.text().length();
    try (JsonParser json =
        JsonDocument.FACTORY.createParser(lines.buffer(), lines.start(), lines.length())) {
      while (JsonDocument.readNext(json, record)) {
        if (out.text().length() > before) {
          out.continueRow();
        }
        record.write(out);
      }
    } catch (IOException e) {
      out.text().setLength(before);
      out.badRow(RowFault.BAD_JSON, original());
    }
  }

  private String original() {
    return new String(lines.buffer(), lines.start(), lines.length(), UTF_8);
  }
}
