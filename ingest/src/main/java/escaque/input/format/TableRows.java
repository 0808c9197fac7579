package escaque.input.format;

import java.util.List;
import java.util.function.UnaryOperator;

/** Takes a sheet's rows from the top: titles, a header, games, and perhaps further headers. */
final class TableRows {
  private final UnaryOperator<String> decoder;
  private TableHeader header;
  private boolean isBelowHeader;

  /** The header is one of the rows to come; the decoder is that with which it was found. */
  TableRows(TableHeader header, UnaryOperator<String> decoder) {
    this.header = header;
    this.decoder = decoder;
  }

  int width() {
    return header.cells().size();
  }

  /** Takes note of a row, and says whether it lies below a header and is not one itself. */
  boolean isData(List<String> row) {
    if (row.equals(header.cells())) {
      isBelowHeader = true;
      return false;
    }
    if (isBelowHeader && header.lacksMoves(row) && !row.stream().allMatch(String::isBlank)) {
      // Each round may have a table of its own, with the columns in another order.
      TableHeader next = new TableHeader(row, List.of(), decoder);
      if (next.hasMoves() && next.knownColumns() > 1) {
        header = next;
        return false;
      }
    }
    return isBelowHeader;
  }

  void write(List<String> row, RowWriter out) {
    header.write(row, out);
  }
}
