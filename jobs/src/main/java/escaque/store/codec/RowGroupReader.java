package escaque.store.codec;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Steps through rows of one row group. A column is read only as far as the last row that needs it,
 * and one that the file lacks is null.
 */
public final class RowGroupReader implements Closeable {
  private static final BufferPool<Map<ColumnDescriptor, PageBuffers>> POOL =
      new BufferPool<>(HashMap::new);

  private final SeekableInputStream file;
  private final ParquetFooter footer;
  private final int group;
  private final int end;
  private final Function<Exception, RuntimeException> failure;
  private final Map<ColumnDescriptor, PageBuffers> buffers = POOL.take();
  private final Map<String, Values[]> columns = new HashMap<>();
  private int row;
  private boolean isClosed;

  /**
   * Reads the rows from one up to another or the group's end, and closes the file with itself.
   *
   * @param failure gives what to throw for a page that cannot be read
   */
  public RowGroupReader(
      SeekableInputStream file,
      ParquetFooter footer,
      int group,
      int from,
      int to,
      Function<Exception, RuntimeException> failure) {
    this.file = file;
    this.footer = footer;
    this.group = group;
    this.row = from - 1;
    this.end = Math.min(to, footer.rows(group));
    this.failure = failure;
  }

  public boolean next() {
    return ++row < end;
  }

  /** The current row's place in its group, from 0. */
  public int row() {
    return row;
  }

  /** A column, or one field of a list of structs. */
  public Values values(ColumnSpec column, int field) {
    return leaves(column)[field];
  }

  /** Gives the current row's value of a column to a cell. */
  public void copy(ColumnSpec column, Cell cell) {
    Values[] leaves = leaves(column);
    List<Shape.Field> fields = column.shape().fields();
    if (!column.shape().isList()) {
      leaves[0].copyTo(cell, fields.get(0).kind());
    } else if (leaves[0].isNullList()) {
      cell.none();
    } else {
      int size = leaves[0].size();
      cell.list(size);
      for (int entry = 0; entry < size; entry++) {
        leaves[0].toEntry(entry);
        for (int field = 0; field < leaves.length; field++) {
          leaves[field].copyTo(cell, fields.get(field).kind());
        }
      }
    }
  }

  /** Decodes every page of a column, and so checks it. The rows are then used up. */
  public void check(ColumnSpec column) {
    for (ColumnDescriptor leaf : column.leaves()) {
      ChunkReader pages = null;
      for (row = 0; row < end; row = pages.endRow) {
        pages = seek(leaf, pages);
      }
    }
  }

  @Override
  public void close() throws IOException {
    if (!isClosed) {
      isClosed = true;
      POOL.giveBack(buffers);
      file.close();
    }
  }

  boolean has(ColumnSpec column) {
    return column.leaves().stream().allMatch(leaf -> footer.chunk(group, leaf) != null);
  }

  int rowsInGroup() {
    return footer.rows(group);
  }

  void copyChunk(ColumnDescriptor leaf, ParquetFileWriter to) throws IOException {
    to.appendColumnChunk(leaf, file, footer.chunkToCopy(group, leaf), null, null, null);
  }

  /** A leaf's pages, opened if they are not yet, at the current row. */
  ChunkReader seek(ColumnDescriptor leaf, @Nullable ChunkReader opened) {
    try {
      ChunkReader pages = opened != null ? opened : open(leaf);
      pages.seek(row);
      return pages;
    } catch (IOException | RuntimeException e) {
      // Page headers have no checksum, so a damaged one can fail in any way.
      throw failure.apply(e);
    }
  }

  private ChunkReader open(ColumnDescriptor leaf) {
    ColumnMetaData chunk = footer.chunk(group, leaf);
    PageBuffers own = buffers.computeIfAbsent(leaf, unused -> new PageBuffers());
    if (chunk == null) {
      return new ChunkReader(leaf, file, 0, 0, own).ofNulls(end);
    }
    long dictionary = chunk.getDictionary_page_offset();
    long data = chunk.getData_page_offset();
    long start = dictionary > 0 ? Math.min(dictionary, data) : data;
    return new ChunkReader(leaf, file, start, chunk.getTotal_compressed_size(), own);
  }

  private Values[] leaves(ColumnSpec column) {
    Values[] leaves = columns.get(column.name());
    if (leaves == null) {
      Values.ListCursor cursor = new Values.ListCursor();
      leaves =
          column.leaves().stream()
              .map(leaf -> new Values(this, leaf, cursor))
              .toArray(Values[]::new);
      columns.put(column.name(), leaves);
    }
    return leaves;
  }
}
