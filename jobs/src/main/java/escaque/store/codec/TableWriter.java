package escaque.store.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.hadoop.ParquetFileWriter;

/**
 * Writes a Parquet file: each row by filling its cells, or a whole row group by copying its bytes.
 * The caller says where row groups end.
 */
public final class TableWriter implements AutoCloseable {
  /** Columns grow in step with their rows' weight, so this bounds how far a page overshoots. */
  private static final int WEIGHT_BETWEEN_CHECKS = 256 << 10;

  private final PageCompressor compressor = new PageCompressor();
  private final List<ColumnSpec> columns;

  /** Structs go last: past one, fastparquet takes a column's count of nulls for another's. */
  private final List<Integer> fileOrder;

  private final ParquetFileWriter file;
  private final ParquetCell[] cells;
  private int rows;
  private long uncheckedWeight;
  private long packedBytes;

  /** Finishing the file flushes the stream and leaves it open. */
  public TableWriter(OutputStream out, List<ColumnSpec> columns) throws IOException {
    this.columns = columns;
    this.fileOrder =
        IntStream.range(0, columns.size())
            .boxed()
            .sorted(Comparator.comparing(index -> columns.get(index).shape().isStruct()))
            .toList();
    this.file =
        ParquetOutput.start(out, ParquetSchema.of(fileOrder.stream().map(columns::get).toList()));
    this.cells = new ParquetCell[columns.size()];
    startRowGroup();
  }

  /** A cell for each column. The array stays the same, but each row group has its own cells. */
  public Cell[] cells() {
    return cells;
  }

  /** The number last given to the cell of a column that is no list. */
  public long lastNumber(int column, long ifNull) {
    return cells[column].lastNumber(ifNull);
  }

  /** Ends a row whose cells have all been filled. Its weight is about the bytes that they took. */
  public void endRow(int weight) throws IOException {
    rows++;
    uncheckedWeight += weight;
    if (uncheckedWeight > WEIGHT_BETWEEN_CHECKS) {
      uncheckedWeight = 0;
      packedBytes = 0;
      for (ParquetCell cell : cells) {
        packedBytes += cell.endFullPages();
      }
    }
  }

  /** The rows of the unfinished row group. */
  public int rows() {
    return rows;
  }

  /** The bytes of its finished pages and its dictionaries. */
  public long packedBytes() {
    return packedBytes;
  }

  /** Writes the row group, which must have a row, and returns its bytes. */
  public long endRowGroup() throws IOException {
    long start = file.getPos();
    file.startBlock(rows);
    for (int index : fileOrder) {
      cells[index].writeTo(file);
    }
    return endBlock(start);
  }

  /**
   * Copies a whole row group, between two of this file's own, and returns its bytes.
   *
   * @param shifts what to add to the longs of some columns; only those are decoded
   */
  public long copyRowGroup(RowGroupReader from, Map<ColumnSpec, Long> shifts) throws IOException {
    List<Integer> decoded = new ArrayList<>();
    for (int index = 0; index < cells.length; index++) {
      long shift = shifts.getOrDefault(columns.get(index), 0L);
      if (shift != 0 || !from.has(columns.get(index))) {
        cells[index].shiftLongs(shift);
        decoded.add(index);
      }
    }
    while (from.next()) {
      for (int index : decoded) {
        from.copy(columns.get(index), cells[index]);
      }
    }
    long start = file.getPos();
    file.startBlock(from.rowsInGroup());
    for (int index : fileOrder) {
      if (decoded.contains(index)) {
        cells[index].writeTo(file);
      } else {
        for (ColumnDescriptor leaf : columns.get(index).leaves()) {
          from.copyChunk(leaf, file);
        }
      }
    }
    return endBlock(start);
  }

  /** Copies the current row's cells, with shifts as in {@link #copyRowGroup}. */
  public void copyRow(RowGroupReader from, Map<ColumnSpec, Long> shifts) {
    for (int index = 0; index < cells.length; index++) {
      cells[index].shiftLongs(shifts.isEmpty() ? 0 : shifts.getOrDefault(columns.get(index), 0L));
      from.copy(columns.get(index), cells[index]);
      cells[index].shiftLongs(0);
    }
  }

  /** Writes the footer, after the last row group has been ended, and returns the file's length. */
  public long finish() throws IOException {
    file.end(Map.of());
    return file.getPos();
  }

  @Override
  public void close() {
    compressor.close();
  }

  private long endBlock(long start) throws IOException {
    file.endBlock();
    compressor.forgetPages();
    startRowGroup();
    return file.getPos() - start;
  }

  private void startRowGroup() {
    Arrays.setAll(cells, index -> new ParquetCell(columns.get(index), compressor));
    rows = 0;
    packedBytes = 0;
  }
}
