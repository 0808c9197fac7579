package escaque.input.format;

import escaque.input.packing.DamagedFileException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** The sheets of an .xlsx file. Its library reports all damage unchecked, in no one type. */
public final class Workbook {
  /** A format with a day or a year outside its quoted text and brackets. */
  private static final Pattern DATE_FORMAT =
      Pattern.compile("(?:\"[^\"]*+\"|\\[[^]]*+]|[^\"\\[dy])*+[dy].*", Pattern.CASE_INSENSITIVE);

  private final List<Sheet> sheets;

  public Workbook(byte[] file) throws IOException {
    try {
      sheets =
          new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(true, true))
              .getSheets()
              .toList();
    } catch (IOException | RuntimeException e) {
      throw DamagedFileException.of(e);
    }
  }

  public List<String> sheetNames() {
    return sheets.stream().map(Sheet::getName).toList();
  }

  /**
   * The rows of a sheet.
   *
   * @throws UnreadFormatException if it has no column of moves
   */
  public RowText rows(int sheet, Charset charset) throws IOException {
    return new RowText(open(sheet), charset);
  }

  /** The rows of one sheet after another. */
  RowText allRows(Charset charset, BiConsumer<String, SkipReason> skipped) throws IOException {
    if (sheets.size() == 1) {
      return rows(0, charset);
    }
    Deque<RowText.Source> left = new ArrayDeque<>();
    for (int sheet = 0; sheet < sheets.size(); sheet++) {
      try {
        left.add(open(sheet));
      } catch (UnreadFormatException e) {
        skipped.accept(sheets.get(sheet).getName(), e.reason());
      }
    }
    return new RowText(
        out -> {
          while (!left.isEmpty() && !left.element().writeNext(out)) {
            left.remove();
          }
          return !left.isEmpty();
        },
        charset);
  }

  private SheetRows open(int sheet) throws IOException {
    try {
      return new SheetRows(sheets.get(sheet));
    } catch (RuntimeException e) {
      throw DamagedFileException.of(e);
    }
  }

  private static List<String> cells(Row row) {
    return row.stream().map(cell -> cell == null ? "" : text(cell)).toList();
  }

  private static String text(Cell cell) {
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return cell.getType() == CellType.ERROR ? "" : cell.getText();
    }
    // A double has 15 sure digits; the file may spell round 1.1 as 1.1000000000000001.
    boolean isOrdinary = Math.abs(number.scale()) < 30;
    return isDate(cell) && isOrdinary && number.doubleValue() >= 1 && number.doubleValue() < 1e6
        ? CellValues.date(cell.asDate())
        : isOrdinary
            ? number.round(new MathContext(15)).stripTrailingZeros().toPlainString()
            : number.toString();
  }

  private static boolean isDate(Cell cell) {
    String format = cell.getDataFormatString();
    return format != null && DATE_FORMAT.matcher(format).matches();
  }

  private static final class SheetRows implements RowText.Source {
    private final Iterator<Row> rows;
    private final TableRows table;
    private int rowsWritten;

    SheetRows(Sheet sheet) throws IOException {
      try (Stream<Row> first = sheet.openStream()) {
        List<List<String>> sample =
            first
                .map(Workbook::cells)
                .filter(row -> !row.stream().allMatch(String::isBlank))
                .limit(TableHeader.SAMPLE_ROWS)
                .toList();
        if (sample.isEmpty()) {
          throw new UnreadFormatException(SkipReason.NO_GAMES);
        }
        table =
            new TableRows(
                TableHeader.require(TableHeader.find(sample, cell -> cell)), cell -> cell);
      }
      rows = sheet.openStream().iterator();
    }

    @Override
    public boolean writeNext(RowWriter out) throws IOException {
      try {
        if (!rows.hasNext()) {
          return false;
        }
        write(rows.next(), out);
        return true;
      } catch (RuntimeException e) {
        throw DamagedFileException.of(e);
      }
    }

    private void write(Row row, RowWriter out) {
      // The file leaves out its empty rows. No sheet has more than 2^20.
      for (rowsWritten++; rowsWritten < Math.min(row.getRowNum(), 1 << 20); rowsWritten++) {
        out.endRow();
      }
      List<String> cells = cells(row);
      if (table.isData(cells)) {
        table.write(cells, out);
      }
      out.endRow();
    }
  }
}
