package escaque.store.cells;

import escaque.store.codec.ChunkWriter;
import escaque.store.codec.PageCompressor;
import escaque.store.codec.ParquetCell;
import escaque.store.codec.ParquetOutput;
import escaque.store.codec.ParquetSchema;
import escaque.store.schema.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.parquet.hadoop.ParquetFileWriter;

/** Writes the rows of one task as a part: a Parquet file that is later copied into a volume. */
public final class PartWriter implements AutoCloseable {
  private static final Column[] COLUMNS = Column.values();
  private static final long ROW_GROUP_BYTES = 24L << 20;
  private static final int ROW_GROUP_ROWS = 200_000;

  /** Columns grow in step with the games' text, so this bounds how far a page overshoots. */
  private static final int TEXT_BETWEEN_CHECKS = 256 << 10;

  private final PageCompressor compressor = new PageCompressor();
  private final ParquetFileWriter file;
  private final ParquetCell[] cells = new ParquetCell[COLUMNS.length];
  private final List<ChunkWriter> chunks = new ArrayList<>();
  private long rows;
  private long uncheckedText;

  public PartWriter(OutputStream out) throws IOException {
    file = ParquetOutput.start(out);
    startRowGroup();
  }

  public void write(GameRow row) throws IOException {
    row.writeAll(cells);
    rows++;
    uncheckedText += row.textLength();
    if (uncheckedText > TEXT_BETWEEN_CHECKS) {
      uncheckedText = 0;
      endWhatIsFull();
    }
  }

  public void finish() throws IOException {
    endRowGroup();
    file.end(Map.of());
  }

  @Override
  public void close() {
    compressor.close();
  }

  private void endWhatIsFull() throws IOException {
    long size = 0;
    for (ChunkWriter chunk : chunks) {
      chunk.endPageIfFull();
      size += chunk.size();
    }
    if (size > ROW_GROUP_BYTES || rows > ROW_GROUP_ROWS) {
      endRowGroup();
      startRowGroup();
    }
  }

  private void startRowGroup() {
    chunks.clear();
    for (int index = 0; index < COLUMNS.length; index++) {
      List<ChunkWriter> leaves =
          ParquetSchema.leaves(COLUMNS[index]).stream()
              .map(leaf -> new ChunkWriter(leaf, compressor))
              .toList();
      cells[index] = new ParquetCell(leaves);
      chunks.addAll(leaves);
    }
    rows = 0;
  }

  private void endRowGroup() throws IOException {
    if (rows > 0) {
      file.startBlock(rows);
      for (ChunkWriter chunk : chunks) {
        chunk.writeTo(file);
      }
      file.endBlock();
      compressor.forgetPages();
    }
  }
}
