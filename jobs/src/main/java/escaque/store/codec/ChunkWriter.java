package escaque.store.codec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
 * column writer, which costs more for each row than all the rest of an import.
 */
final class ChunkWriter {
  /**
   * Lists and long texts pack better in large pages; for the other columns these only take memory.
   */
  private static final int LARGE_PAGE_BYTES = 3 << 20;

  private static final int PAGE_BYTES = 512 << 10;

  private record Page(
      BytesInput packed, int size, int count, int rows, Encoding encoding, Statistics<?> range) {}

  private final ColumnDescriptor leaf;
  private final PageCompressor compressor;
  private final boolean isList;
  private final int defined;
  private final Levels repetitions;
  private final Levels definitions;
  private final Encoder encoder;
  private final PlainValues values;
  private final List<Page> pages = new ArrayList<>();
  private long packedBytes;
  private int nulls;

  ChunkWriter(ColumnDescriptor leaf, ColumnSpec.Pattern pattern, PageCompressor compressor) {
    this.leaf = leaf;
    this.compressor = compressor;
    this.isList = leaf.getMaxRepetitionLevel() > 0;
    this.defined = leaf.getMaxDefinitionLevel();
    this.repetitions = new Levels(leaf.getMaxRepetitionLevel());
    this.definitions = new Levels(defined);
    this.encoder = new Encoder(leaf, pattern, compressor);
    this.values = encoder.valuesIn(compressor.bufferFor(leaf));
  }

  /** A null, or a list that is null or empty, as the definition level says. */
  void addNothing(int repetition, int definition) {
    addLevels(repetition, definition);
    nulls++;
  }

  /** A flag as 0 or 1, a whole number, or the bits of a double. */
  void add(int repetition, long bits) {
    addLevels(repetition, defined);
    values.add(bits);
  }

  void add(int repetition, byte[] bytes, int from, int to) {
    addLevels(repetition, defined);
    values.add(bytes, from, to);
  }

  /** A row's list, which is not empty and has no null. */
  void addList(double[] numbers, int size) {
    repetitions.add(0, 1);
    repetitions.add(1, size - 1);
    definitions.add(defined, size);
    values.addAll(numbers, size);
  }

  /** Call this every so often, between rows. */
  void endPageIfFull() throws IOException {
    if (values.length() > (isList || encoder.neverRepeats() ? LARGE_PAGE_BYTES : PAGE_BYTES)) {
      endPage();
    }
  }

  /** The bytes of its finished pages and its dictionary. */
  long size() {
    return packedBytes + encoder.dictionaryBytes();
  }

  void writeTo(ParquetFileWriter file) throws IOException {
    if (nulls + values.count() > 0) {
      endPage();
    }
    file.startColumn(leaf, pages.stream().mapToLong(Page::count).sum(), CompressionCodecName.ZSTD);
    DictionaryPage dictionary = encoder.dictionaryPage();
    if (dictionary != null) {
      file.writeDictionaryPage(
          new DictionaryPage(
              compressor.compress(dictionary.getBytes(), false),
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
    if (isList) {
      repetitions.add(repetition, 1);
    }
    definitions.add(definition, 1);
  }

  private void endPage() throws IOException {
    Encoder.Encoded encoded = encoder.encode(values);
    int count = nulls + values.count();
    int rows = isList ? repetitions.zeros() : count;
    BytesInput page = BytesInput.concat(repetitions.take(), definitions.take(), encoded.bytes());
    BytesInput packed = compressor.compress(page, encoder.neverRepeats());
    pages.add(new Page(packed, (int) page.size(), count, rows, encoded.encoding(), range()));
    packedBytes += packed.size();
    values.clear();
    nulls = 0;
  }

  /** Only whole numbers have their range kept, which lets readers pass over row groups. */
  private Statistics<?> range() {
    PrimitiveTypeName type = leaf.getPrimitiveType().getPrimitiveTypeName();
    if (type != PrimitiveTypeName.INT32 && type != PrimitiveTypeName.INT64) {
      return Statistics.noopStats(leaf.getPrimitiveType());
    }
    Statistics<?> range = Statistics.createStats(leaf.getPrimitiveType());
    range.incrementNumNulls(nulls);
    for (long bound : values.bounds()) {
      if (type == PrimitiveTypeName.INT32) {
        range.updateStats((int) bound);
      } else {
        range.updateStats(bound);
      }
    }
    return range;
  }
}
