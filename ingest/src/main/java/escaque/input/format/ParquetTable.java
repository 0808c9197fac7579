package escaque.input.format;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.List;
import java.util.ServiceLoader;

/** The games of a Parquet file, or of a range of it. */
public final class ParquetTable implements RowText.Source {
  private final ParquetReader.Rows rows;
  private final TableHeader header;

  private ParquetTable(ParquetReader.Rows rows, TableHeader header) {
    this.rows = rows;
    this.header = header;
  }

  /** The rows of the row groups whose middle lies in this range of the file's bytes. */
  public static RowText open(SeekableByteChannel file, long start, long end, Charset charset)
      throws IOException {
    ParquetReader reader =
        ServiceLoader.load(ParquetReader.class, ParquetReader.class.getClassLoader())
            .findFirst()
            .orElseThrow();
    ParquetReader.Rows rows = reader.open(file, start, end);
    try {
      TableHeader header = new TableHeader(rows.columnNames(), List.of(), name -> name);
      return new RowText(new ParquetTable(rows, TableHeader.require(header)), charset);
    } catch (UnreadFormatException e) {
      rows.close();
      throw e;
    }
  }

  @Override
  public boolean writeNext(RowWriter out) throws IOException {
    List<String> row = rows.next();
    if (row != null) {
      header.write(row, out);
      out.endRow();
    }
    return row != null;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
