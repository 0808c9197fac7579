package escaque.store;

import escaque.problem.Status;
import escaque.text.UserError;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.jspecify.annotations.Nullable;

/** Steps through a {@link Slice}. A column is read only as far as the last row that needs it. */
public final class Rows implements Closeable {
  private static final List<ColumnDescriptor> LEAVES = ParquetSchema.GAMES.getColumns();
  private static final Binary VALID = Binary.fromString(Status.VALID.id());
  private static final Binary SUSPECT = Binary.fromString(Status.SUSPECT.id());

  private final Slice slice;
  private final SeekableInputStream file;
  private final @Nullable Values[] leaves = new Values[LEAVES.size()];
  private final Values sourceIds;
  private final Values numbers;
  private final Values statuses;
  private int row;

  Rows(Slice slice) throws IOException {
    this.slice = slice;
    this.file = slice.group().folder().open(slice.group().file()).newStream();
    this.row = slice.from() - 1;
    this.sourceIds = values(Column.SOURCE_ID);
    this.numbers = values(Column.GAME);
    this.statuses = values(Column.STATUS);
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

  public boolean isValid() {
    return VALID.equals(statuses.binary());
  }

  public boolean isSound() {
    return isValid() || SUSPECT.equals(statuses.binary());
  }

  public Values values(Column column) {
    return values(column, 0);
  }

  /** One field of a list of structs. */
  public Values values(Column column, int field) {
    int leaf = LEAVES.indexOf(ParquetSchema.leaves(column).get(field));
    Values values = leaves[leaf];
    if (values == null) {
      values = new Values(this, leaf, slice.group().chunks().get(leaf).values());
      leaves[leaf] = values;
    }
    return values;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  int row() {
    return row;
  }

  ColumnReader read(int leaf) {
    Slice.Chunk chunk = slice.group().chunks().get(leaf);
    byte[] bytes = new byte[Math.toIntExact(chunk.length())];
    try {
      file.seek(chunk.offset());
      file.readFully(bytes);
    } catch (IOException e) {
      throw new UserError("cannot read " + slice.group().file() + " of the database", e);
    }
    ChunkPages pages = new ChunkPages(bytes, chunk.values(), slice.group().file());
    return new ColumnReaderImpl(LEAVES.get(leaf), pages, new PrimitiveConverter() {}, null);
  }
}
