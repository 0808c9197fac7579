package escaque.store.rows;

import escaque.problem.Status;
import escaque.store.codec.BufferPool;
import escaque.store.codec.ChunkReader;
import escaque.store.codec.PageBuffers;
import escaque.store.codec.ParquetSchema;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.schema.Column;
import escaque.store.schema.GameIds;
import escaque.store.table.Volume;
import java.io.Closeable;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/** Steps through a {@link Slice}. A column is read only as far as the last row that needs it. */
public final class Rows implements Closeable {
  private static final List<ColumnDescriptor> LEAVES = ParquetSchema.GAMES.getColumns();
  private static final Map<Column, Integer> FIRST_LEAVES = new EnumMap<>(Column.class);
  private static final BufferPool<List<PageBuffers>> SPARES =
      new BufferPool<>(() -> LEAVES.stream().map(leaf -> new PageBuffers()).toList());

  static {
    Column.ALL.forEach(
        column -> FIRST_LEAVES.put(column, LEAVES.indexOf(ParquetSchema.leaves(column).get(0))));
  }

  private final Slice slice;
  private final SeekableInputStream file;
  private final @Nullable Values[] leaves = new Values[LEAVES.size()];
  private final List<PageBuffers> buffers = SPARES.take();
  private final Values sourceIds;
  private final Values numbers;
  private final Vocabulary<Status> statuses;
  private int row;
  private boolean isClosed;

  Rows(Slice slice) throws IOException {
    this.slice = slice;
    this.file = slice.group().folder().open(slice.group().file()).newStream();
    this.row = slice.from() - 1;
    this.sourceIds = values(Column.SOURCE_ID);
    this.numbers = values(Column.GAME);
    this.statuses =
        new Vocabulary<>(values(Column.STATUS), id -> Status.valueOf(id.toUpperCase(Locale.ROOT)));
  }

  public boolean next() {
    return ++row < slice.from() + slice.rows();
  }

  /** The {@link GameIds} id of the current row. */
  public long id() {
    boolean isOneSource = slice.lastId() - slice.firstId() == slice.rows() - 1;
    return isOneSource
        ? slice.firstId() + row - slice.from()
        : GameIds.of(sourceIds.integer(), numbers.longInteger());
  }

  public Status status() {
    return statuses.read();
  }

  public boolean isValid() {
    return status() == Status.VALID;
  }

  public boolean isSound() {
    return status().isSound();
  }

  public Values values(Column column) {
    return values(column, 0);
  }

  /** One field of a list of structs. */
  public Values values(Column column, int field) {
    int leaf = Objects.requireNonNull(FIRST_LEAVES.get(column)) + field;
    Values values = leaves[leaf];
    if (values == null) {
      values = new Values(this, leaf, column.shape());
      leaves[leaf] = values;
    }
    return values;
  }

  @Override
  public void close() throws IOException {
    if (!isClosed) {
      isClosed = true;
      SPARES.giveBack(buffers);
      file.close();
    }
  }

  public int row() {
    return row;
  }

  /** A leaf's pages, opened if they are not yet, at the current row. */
  public ChunkReader seek(int leaf, @Nullable ChunkReader opened) {
    try {
      ChunkReader pages =
          opened != null
              ? opened
              : new ChunkReader(
                  LEAVES.get(leaf), file, slice.group().chunks().get(leaf), buffers.get(leaf));
      pages.seek(row);
      return pages;
    } catch (IOException | RuntimeException e) {
      // Page headers have no checksum, so a damaged one can fail in any way.
      throw Volume.damaged(slice.group().file(), e);
    }
  }
}
