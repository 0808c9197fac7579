package escaque.store;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.apache.parquet.hadoop.ParquetFileWriter;

/** Writes the rows of one task as a part: a Parquet file that is later copied into a volume. */
public final class PartWriter {
  private static final Column[] COLUMNS = Column.values();
  private static final long ROW_GROUP_BYTES = 48L << 20;
  private static final int ROWS_BETWEEN_CHECKS = 8;

  private final ParquetFileWriter file;
  private final ParquetCell[] cells = new ParquetCell[COLUMNS.length];
  private Chunks chunks;
  private long rows;

  public PartWriter(OutputStream out) throws IOException {
    file = ParquetOutput.start(out);
    chunks = startRowGroup();
  }

  public void write(GameRow row) throws IOException {
    for (int index = 0; index < COLUMNS.length; index++) {
      row.write(COLUMNS[index], cells[index]);
    }
    chunks.endRow();
    if (++rows % ROWS_BETWEEN_CHECKS == 0 && chunks.size() > ROW_GROUP_BYTES) {
      endRowGroup();
      chunks = startRowGroup();
    }
  }

  public void finish() throws IOException {
    endRowGroup();
    file.end(Map.of());
  }

  private Chunks startRowGroup() {
    Chunks fresh = new Chunks(ParquetSchema.GAMES);
    for (int index = 0; index < COLUMNS.length; index++) {
      Column column = COLUMNS[index];
      cells[index] =
          new ParquetCell(
              column, ParquetSchema.leaves(column).stream().map(fresh::writer).toList());
    }
    rows = 0;
    return fresh;
  }

  private void endRowGroup() throws IOException {
    if (rows > 0) {
      file.startBlock(rows);
      chunks.writeTo(file);
      file.endBlock();
    }
  }
}
