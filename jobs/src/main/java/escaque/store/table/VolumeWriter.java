package escaque.store.table;

import escaque.input.Extent;
import escaque.store.codec.ChunkWriter;
import escaque.store.codec.PageCompressor;
import escaque.store.codec.ParquetInput;
import escaque.store.codec.ParquetOutput;
import escaque.store.codec.ParquetSchema;
import escaque.store.fs.Folder;
import escaque.store.schema.Column;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.hadoop.ParquetFileWriter;

/**
 * Puts a volume together from other Parquet files. Column chunks are copied as bytes; only those
 * that lose rows or whose numbers shift are decoded.
 */
final class VolumeWriter implements Closeable {
  private static final List<ColumnDescriptor> LEAVES = ParquetSchema.GAMES.getColumns();
  private static final ColumnDescriptor SOURCE_ID = ParquetSchema.leaves(Column.SOURCE_ID).get(0);
  private static final ColumnDescriptor GAME = ParquetSchema.leaves(Column.GAME).get(0);
  private static final Set<ColumnDescriptor> LINES =
      Set.of(
          ParquetSchema.leaves(Column.LINE).get(0), ParquetSchema.leaves(Column.PROBLEMS).get(1));

  private final PageCompressor compressor = new PageCompressor();
  private final Folder.Draft draft;
  private final ParquetFileWriter file;

  VolumeWriter(Folder.Draft draft) throws IOException {
    this.draft = draft;
    this.file = ParquetOutput.start(draft.out());
  }

  /** Adds the rows of a part, whose games and lines were counted from the end of this extent. */
  void appendPart(Folder folder, String part, Extent before) throws IOException {
    try (ParquetInput input = new ParquetInput(folder, part)) {
      for (int group = 0; group < input.rowGroups().size(); group++) {
        append(input, group, new BitSet(), before);
      }
    }
  }

  /** Adds the rows of a volume, less those of some sources. */
  void appendVolume(Folder folder, String volume, IntPredicate isDropped) throws IOException {
    try (ParquetInput input = new ParquetInput(folder, volume)) {
      for (int group = 0; group < input.rowGroups().size(); group++) {
        ColumnReader ids = input.read(group, SOURCE_ID);
        BitSet dropped = new BitSet();
        for (int row = 0; row < input.rowGroups().get(group).getRowCount(); row++) {
          dropped.set(row, isDropped.test(ids.getInteger()));
          ids.consume();
        }
        append(input, group, dropped, Extent.EMPTY);
      }
    } catch (RuntimeException e) {
      // Pages are decoded as their values are asked for, so damage shows anywhere above.
      throw Volume.damaged(volume, e);
    }
  }

  /** Writes the footer; the volume is still not visible. */
  void finish(List<Source> sources) throws IOException {
    file.end(Volume.labels(sources));
  }

  void publish() throws IOException {
    draft.publish();
  }

  @Override
  public void close() throws IOException {
    compressor.close();
    draft.close();
  }

  private void append(ParquetInput input, int group, BitSet dropped, Extent before)
      throws IOException {
    long rows = input.rowGroups().get(group).getRowCount() - dropped.cardinality();
    if (rows == 0) {
      return;
    }
    file.startBlock(rows);
    for (int index = 0; index < LEAVES.size(); index++) {
      ColumnDescriptor leaf = LEAVES.get(index);
      long shift = leaf.equals(GAME) ? before.games() : LINES.contains(leaf) ? before.lines() : 0;
      if (shift == 0 && dropped.isEmpty()) {
        input.copy(group, index, leaf, file);
      } else {
        long count = input.rowGroups().get(group).getColumns().get(index).getValueCount();
        rewrite(input.read(group, leaf), count, dropped, shift);
      }
    }
    file.endBlock();
    compressor.forgetPages();
  }

  private void rewrite(ColumnReader values, long count, BitSet dropped, long shift)
      throws IOException {
    ColumnDescriptor leaf = values.getDescriptor();
    ChunkWriter chunk = new ChunkWriter(leaf, compressor);
    int row = -1;
    for (long left = count; left > 0; left--) {
      if (values.getCurrentRepetitionLevel() == 0) {
        row++;
        chunk.endPageIfFull();
      }
      if (!dropped.get(row)) {
        copyValue(values, shift, chunk);
      } else if (values.getCurrentDefinitionLevel() == leaf.getMaxDefinitionLevel()) {
        values.skip();
      }
      values.consume();
    }
    chunk.writeTo(file);
  }

  private static void copyValue(ColumnReader from, long shift, ChunkWriter to) {
    int repetition = from.getCurrentRepetitionLevel();
    int definition = from.getCurrentDefinitionLevel();
    if (definition < from.getDescriptor().getMaxDefinitionLevel()) {
      to.addNothing(repetition, definition);
      return;
    }
    switch (from.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
      case BOOLEAN -> to.add(repetition, from.getBoolean() ? 1 : 0);
      case INT32 -> to.add(repetition, from.getInteger());
      case INT64 -> to.add(repetition, from.getLong() + shift);
      case DOUBLE -> to.add(repetition, Double.doubleToRawLongBits(from.getDouble()));
      default -> {
        byte[] bytes = from.getBinary().getBytesUnsafe();
        to.add(repetition, bytes, 0, bytes.length);
      }
    }
  }
}
