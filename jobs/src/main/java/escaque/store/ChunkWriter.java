package escaque.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/**
 * One leaf column of one row group, as compressed pages in memory. It stands in for the library's
 * column writer, which costs more for each game than replaying it does.
 */
final class ChunkWriter {
  private static final int PAGE_BYTES = 2 << 20;
  private static final int ROWS_BETWEEN_CHECKS = 64;
  private static final Set<String> RISING = ids(Column.GAME, Column.LINE, Column.TIME_OF_DAY);
  private static final Set<String> NEVER_REPEATING =
      ids(
          Column.MOVES,
          Column.MOVETEXT,
          Column.ORIGINAL,
          Column.FINAL_FEN,
          Column.FINGERPRINT,
          Column.LINK_HASH);

  private record Page(
      BytesInput packed, int size, int count, int rows, Encoding encoding, Statistics<?> range) {}

  private final ColumnDescriptor leaf;
  private final Compressor compressor;
  private final int defined;
  private final Levels repetitions;
  private final Levels definitions;
  private final Encoder values;
  private final List<Page> pages = new ArrayList<>();
  private long pageBytes;
  private int count;
  private int rows;
  private int nulls;
  private long least = Long.MAX_VALUE;
  private long most = Long.MIN_VALUE;

  ChunkWriter(ColumnDescriptor leaf, Compressor compressor) {
    this.leaf = leaf;
    this.compressor = compressor;
    this.defined = leaf.getMaxDefinitionLevel();
    this.repetitions = new Levels(leaf.getMaxRepetitionLevel());
    this.definitions = new Levels(defined);
    this.values = encoderFor(leaf);
  }

  /** A null, or a list that is null or empty, as the definition level says. */
  void addNothing(int repetition, int definition) {
    addLevels(repetition, definition);
    nulls++;
  }

  /** A flag as 0 or 1, a whole number, or the bits of a double. */
  void add(int repetition, long bits) {
    addLevels(repetition, defined);
    least = Math.min(least, bits);
    most = Math.max(most, bits);
    values.add(bits);
  }

  void add(int repetition, byte[] bytes, int from, int to) {
    addLevels(repetition, defined);
    values.add(bytes, from, to);
  }

  /** About how much memory it holds. */
  long size() {
    return pageBytes + values.pageSize() + values.dictionarySize();
  }

  void writeTo(ParquetFileWriter file) throws IOException {
    endPage();
    file.startColumn(leaf, pages.stream().mapToLong(Page::count).sum(), CompressionCodecName.ZSTD);
    DictionaryPage dictionary = values.dictionary();
    if (dictionary != null) {
      file.writeDictionaryPage(
          new DictionaryPage(
              compressor.compress(dictionary.getBytes()),
              dictionary.getUncompressedSize(),
              dictionary.getDictionarySize(),
              dictionary.getEncoding()));
    }
    for (Page page : pages) {
      file.writeDataPage(
          page.count,
          page.size,
          page.packed,
          page.range,
          page.rows,
          Encoding.RLE,
          Encoding.RLE,
          page.encoding);
    }
    file.endColumn();
  }

  private void addLevels(int repetition, int definition) {
    if (repetition == 0) {
      if (rows % ROWS_BETWEEN_CHECKS == 0) {
        endPageIfFull();
      }
      rows++;
    }
    count++;
    repetitions.add(repetition);
    definitions.add(definition);
  }

  private void endPageIfFull() {
    if (values.pageSize() > PAGE_BYTES || values.wantsNewPage()) {
      try {
        endPage();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void endPage() throws IOException {
    BytesInput page = BytesInput.concat(repetitions.take(), definitions.take(), values.page());
    BytesInput packed = compressor.compress(page);
    pages.add(new Page(packed, (int) page.size(), count, rows, values.encoding(), takeRange()));
    pageBytes += packed.size();
    values.startPage();
    count = 0;
    rows = 0;
    nulls = 0;
  }

  /** Only whole numbers have their range kept, which lets readers pass over row groups. */
  private Statistics<?> takeRange() {
    PrimitiveTypeName type = leaf.getPrimitiveType().getPrimitiveTypeName();
    if (type != PrimitiveTypeName.INT32 && type != PrimitiveTypeName.INT64) {
      return Statistics.noopStats(leaf.getPrimitiveType());
    }
    Statistics<?> range = Statistics.createStats(leaf.getPrimitiveType());
    range.incrementNumNulls(nulls);
    for (long bound : nulls < count ? new long[] {least, most} : new long[0]) {
      if (type == PrimitiveTypeName.INT32) {
        range.updateStats((int) bound);
      } else {
        range.updateStats(bound);
      }
    }
    least = Long.MAX_VALUE;
    most = Long.MIN_VALUE;
    return range;
  }

  private static Encoder encoderFor(ColumnDescriptor leaf) {
    PrimitiveTypeName type = leaf.getPrimitiveType().getPrimitiveTypeName();
    boolean isWide = type == PrimitiveTypeName.INT64 || type == PrimitiveTypeName.DOUBLE;
    int width = isWide ? Long.BYTES : Integer.BYTES;
    String column = leaf.getPath()[0];
    if (type == PrimitiveTypeName.BOOLEAN) {
      return PackedEncoder.flags();
    } else if (RISING.contains(column)) {
      return isWide ? PackedEncoder.risingLongs() : PackedEncoder.risingInts();
    }
    return NEVER_REPEATING.contains(column)
        ? new PlainEncoder(width)
        : new DictionaryEncoder(width);
  }

  private static Set<String> ids(Column... columns) {
    return Set.copyOf(List.of(columns).stream().map(Column::id).toList());
  }
}
