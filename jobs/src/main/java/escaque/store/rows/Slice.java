package escaque.store.rows;

import escaque.input.IoErrors;
import escaque.store.codec.ParquetInput;
import escaque.store.fs.Folder;
import escaque.store.schema.GameIds;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.store.table.Volume;
import escaque.text.UserError;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;

/**
 * Rows that are neighbours both in a row group and in input order. A task can read one with no
 * footer to parse and no Spark SQL to start.
 *
 * @param from its first row in the group
 * @param firstId the {@link GameIds} id of that row
 */
public record Slice(RowGroup group, int from, int rows, long firstId, long lastId)
    implements Serializable {
  /** Keeps what a task makes of one slice small, even from the largest row groups. */
  private static final long MAX_BYTES = 32 << 20;

  /** Where a column chunk lies in its file. */
  public record Chunk(long offset, long length) implements Serializable {}

  /**
   * A row group of a volume.
   *
   * @param bytes its size before compression
   */
  record RowGroup(Folder folder, String file, List<Chunk> chunks, int rows, long bytes)
      implements Serializable {
    int rowsInSlice() {
      return (int) (rows / (bytes / MAX_BYTES + 1)) + 1;
    }
  }

  /** Every row of a database, in input order. */
  public static List<Slice> all(Database database) {
    List<Slice> pieces = new ArrayList<>();
    for (Volume volume : database.volumes()) {
      try (ParquetInput input = new ParquetInput(database.folder(), volume.name())) {
        cut(database.folder(), volume, input.rowGroups(), pieces);
      } catch (IOException e) {
        throw new UserError("cannot read " + volume.name() + ": " + IoErrors.reason(e), e);
      } catch (IndexOutOfBoundsException e) {
        // The footer counts more rows than its sources have.
        throw Volume.damaged(volume.name(), e);
      }
    }
    pieces.sort(Comparator.comparingLong(Slice::firstId));
    return joined(pieces, RowGroup::rowsInSlice);
  }

  /** The same rows in as few slices as can be, so that no page is decoded twice. */
  public static List<Slice> whole(List<Slice> slices) {
    return joined(slices, RowGroup::rows);
  }

  private static List<Slice> joined(List<Slice> pieces, ToIntFunction<RowGroup> mostRows) {
    List<Slice> slices = new ArrayList<>();
    for (Slice piece : pieces) {
      int last = slices.size() - 1;
      if (last >= 0 && slices.get(last).canTake(piece, mostRows.applyAsInt(piece.group))) {
        slices.set(last, slices.get(last).joinedTo(piece));
      } else {
        slices.add(piece);
      }
    }
    return slices;
  }

  public Rows open() throws IOException {
    return new Rows(this);
  }

  /** About how large its rows are before compression. */
  public long bytes() {
    return group.bytes() * rows / group.rows();
  }

  /** A volume holds its sources whole and in order, so their counts say where each lies. */
  private static void cut(
      Folder folder, Volume volume, List<BlockMetaData> blocks, List<Slice> pieces) {
    List<Source> sources =
        volume.sources().stream()
            .filter(source -> source.games() > 0)
            .sorted(Comparator.comparingInt(Source::id))
            .toList();
    int source = 0;
    long done = 0;
    for (BlockMetaData block : blocks) {
      RowGroup group = rowGroup(folder, volume.name(), block);
      for (int from = 0; from < group.rows(); ) {
        long games = sources.get(source).games();
        int rows = (int) Math.min(Math.min(group.rows() - from, group.rowsInSlice()), games - done);
        long before = GameIds.of(sources.get(source).id(), done);
        pieces.add(new Slice(group, from, rows, before + 1, before + rows));
        from += rows;
        done = (done + rows) % games;
        source += done == 0 ? 1 : 0;
      }
    }
  }

  private static RowGroup rowGroup(Folder folder, String file, BlockMetaData block) {
    List<Chunk> chunks = new ArrayList<>();
    for (ColumnChunkMetaData chunk : block.getColumns()) {
      chunks.add(new Chunk(chunk.getStartingPos(), chunk.getTotalSize()));
    }
    return new RowGroup(folder, file, chunks, (int) block.getRowCount(), block.getTotalByteSize());
  }

  private boolean canTake(Slice next, int mostRows) {
    return group.equals(next.group) && from + rows == next.from && rows + next.rows <= mostRows;
  }

  private Slice joinedTo(Slice next) {
    return new Slice(group, from, rows + next.rows, firstId, next.lastId);
  }
}
