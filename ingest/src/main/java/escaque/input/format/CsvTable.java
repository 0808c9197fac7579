package escaque.input.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import escaque.pgn.score.Limits;
import escaque.pgn.score.TextDecoder;
import escaque.text.UserError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The rows of CSV or TSV. Each byte passes through as one character, so that the game reader
 * decodes a row as it does any other game.
 */
final class CsvTable implements RowText.Source {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** How a file is laid out. */
  record Layout(char separator, TableHeader header) {}

  private final InputStream in;
  private final Layout layout;
  private final Iterator<CsvRecord> records;
  private final TableRows table;

  CsvTable(InputStream in, Layout layout) {
    this.in = in;
    this.layout = layout;
    this.table = new TableRows(layout.header(), CsvTable::decode);
    this.records = parse(in, layout.separator());
  }

  /**
   * The separator under which the start of a file has the most known columns; null if none has
   * moves.
   */
  static @Nullable Layout layoutOf(byte[] head) {
    Layout best = null;
    for (char separator : SEPARATORS) {
      TableHeader header = TableHeader.find(sample(head, separator), CsvTable::decode);
      if (header != null
          && (best == null || header.knownColumns() > best.header().knownColumns())) {
        best = new Layout(separator, header);
      }
    }
    return best;
  }

  @Override
  public boolean writeNext(RowWriter out) throws IOException {
    List<String> row;
    try {
      if (!records.hasNext()) {
        return false;
      }
      row = records.next().getFields();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (CsvParseException e) {
      if (e.getCause() instanceof UserError failure) {
        throw failure;
      }
      out.badRow(RowFault.TOO_LONG, "");
      out.endRow();
      return false;
    }
    if (table.isData(row)) {
      write(row, out);
    }
    out.endRow();
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void write(List<String> row, RowWriter out) {
    RowFault fault = faultOf(row);
    if (fault == null) {
      table.write(row, out);
    } else {
      out.badRow(fault, String.join(String.valueOf(layout.separator()), row));
    }
  }

  private @Nullable RowFault faultOf(List<String> row) {
    int width = table.width();
    for (int column = 0; column < row.size(); column++) {
      String cell = row.get(column);
      if (column >= width && !cell.isBlank()) {
        return RowFault.EXTRA_CELLS;
      }
      if (cell.indexOf('\n') >= 0
          && !MovesCell.isPgn(cell)
          && cell.lines().skip(column == 0 ? 0 : 1).anyMatch(this::isRow)) {
        return RowFault.OPEN_QUOTE;
      }
    }
    return null;
  }

  /** Whether a line within a cell has the header's width, and moves in just one of its cells. */
  private boolean isRow(String line) {
    int width = table.width();
    String[] cells = StringUtils.splitPreserveAllTokens(line, layout.separator());
    return width > 1
        && cells.length >= width
        && Arrays.stream(cells).filter(MovesCell::holdsMoves).count() == 1;
  }

  private static List<List<String>> sample(byte[] head, char separator) {
    List<List<String>> rows = new ArrayList<>();
    try {
      Iterator<CsvRecord> records = parse(new ByteArrayInputStream(head), separator);
      while (rows.size() < TableHeader.SAMPLE_ROWS && records.hasNext()) {
        List<String> row = records.next().getFields();
        if (!row.stream().allMatch(String::isBlank)) {
          rows.add(row);
        }
      }
    } catch (CsvParseException e) {
      // More cells than any table has: the rows so far must do.
    }
    return rows;
  }

  // Without the deprecated option, one stray quote would cost all the rows after it.
  @SuppressWarnings("removal")
  private static Iterator<CsvRecord> parse(InputStream in, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .allowExtraCharsAfterClosingQuote(true)
        .allowUnclosedQuote(true)
        .maxBufferSize(Limits.BYTES)
        .ofCsvRecord(new InputStreamReader(in, ISO_8859_1))
        .iterator();
  }

  private static String decode(String cell) {
    byte[] bytes = Arrays.copyOf(cell.getBytes(ISO_8859_1), cell.length() + Long.BYTES);
    TextDecoder decoder = new TextDecoder(null);
    decoder.startGame(bytes, 0, cell.length());
    return decoder.decode(bytes, 0, cell.length());
  }
}
