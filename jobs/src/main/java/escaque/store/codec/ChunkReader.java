package escaque.store.codec;

import com.github.luben.zstd.Zstd;
import escaque.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/**
 * The pages of one column chunk, each decoded at once into arrays. The library's reader works a
 * value at a time, even to skip, and takes several times as long. An entry is a value, a null, or a
 * list that has neither; a page holds whole rows.
 */
final class ChunkReader {
  /** A header is a few numbers, since no text has its range kept. */
  private static final int MAX_HEADER = 256;

  private final ColumnDescriptor leaf;
  private final PrimitiveTypeName type;
  private final SeekableInputStream file;
  private final PageBuffers buffers;
  private final long end;
  private long at;
  private ValueTable dictionary = ValueTable.EMPTY;

  /** The page's values. */
  ValueTable table = ValueTable.EMPTY;

  /** For each entry, the place of its value in the table, or else its definition level inverted. */
  int[] places = new int[0];

  /** For lists, the first entry of each of the page's rows, and then the number of entries. */
  int[] rowStarts = new int[0];

  int firstRow;
  int endRow;

  ChunkReader(
      ColumnDescriptor leaf,
      SeekableInputStream file,
      long offset,
      long length,
      PageBuffers buffers) {
    this.leaf = leaf;
    this.type = leaf.getPrimitiveType().getPrimitiveTypeName();
    this.file = file;
    this.buffers = buffers;
    this.at = offset;
    this.end = offset + length;
  }

  /** Makes this the reader of a column that the file lacks. */
  ChunkReader ofNulls(int rows) {
    places = buffers.places(rows);
    Arrays.fill(places, 0, rows, ~ParquetCell.NULL);
    rowStarts = buffers.rowStarts(rows + 1);
    Arrays.setAll(rowStarts, row -> row);
    endRow = rows;
    return this;
  }

  /** Moves on to the page that has this row. */
  void seek(int row) throws IOException {
    while (endRow <= row) {
      PageHeader page = header();
      firstRow = endRow;
      if (page.isSetDictionary_page_header()) {
        int size = page.getDictionary_page_header().getNum_values();
        dictionary = ValueTable.plain(type, unpack(page, buffers::dictionary), 0, size);
      } else {
        int entries = page.getData_page_header().getNum_values();
        if (leaf.getMaxRepetitionLevel() == 0 && firstRow + entries <= row) {
          endRow += entries;
        } else {
          decode(unpack(page, buffers::body), entries, page.getData_page_header().getEncoding());
        }
      }
      at += page.getCompressed_page_size();
    }
  }

  private PageHeader header() throws IOException {
    int length = (int) Math.min(MAX_HEADER, end - at);
    ByteArrayInputStream rest = new ByteArrayInputStream(read(length), 0, length);
    PageHeader page = Util.readPageHeader(rest);
    at += length - rest.available();
    return page;
  }

  private byte[] read(int length) throws IOException {
    Objects.checkFromIndexSize(at, length, end);
    byte[] packed = buffers.packed(length);
    file.seek(at);
    file.readFully(packed, 0, length);
    return packed;
  }

  private byte[] unpack(PageHeader page, IntFunction<byte[]> buffer) throws IOException {
    int length = page.getCompressed_page_size();
    byte[] packed = read(length);
    CRC32 crc = new CRC32();
    crc.update(packed, 0, length);
    if (page.isSetCrc() && page.getCrc() != (int) crc.getValue()) {
      throw new IOException("a page does not match its checksum");
    }
    int size = page.getUncompressed_page_size();
    byte[] body = buffer.apply(size + Long.BYTES);
    Zstd.decompressByteArray(body, 0, size, packed, 0, length);
    return body;
  }

  private void decode(byte[] page, int entries, Encoding encoding) throws IOException {
    places = buffers.places(entries);
    int from = 0;
    if (leaf.getMaxRepetitionLevel() == 0) {
      endRow += entries;
    } else {
      from = levels(page, from, leaf.getMaxRepetitionLevel(), places, entries);
      endRow += findRows(places, entries);
    }
    int defined = leaf.getMaxDefinitionLevel();
    from = levels(page, from, defined, places, entries);
    int values = numberValues(places, entries, defined);
    switch (encoding) {
      case PLAIN -> table = ValueTable.plain(type, page, from, values);
      case DELTA_BINARY_PACKED -> table = ValueTable.deltas(page, from, values);
      case PLAIN_DICTIONARY, RLE_DICTIONARY -> {
        table = dictionary;
        lookUp(page, from, values, entries);
      }
      default -> throw new IOException("a page has the encoding " + encoding);
    }
  }

  /** Puts each value's id in the dictionary in place of its number. */
  private void lookUp(byte[] page, int from, int values, int entries) {
    int[] ids = values == entries ? places : new int[values];
    Runs.decode(page, from + 1, page[from], ids, values);
    for (int entry = 0; values < entries && entry < entries; entry++) {
      places[entry] = places[entry] < 0 ? places[entry] : ids[places[entry]];
    }
  }

  /** Returns where the levels end. */
  private static int levels(byte[] page, int from, int highest, int[] into, int entries) {
    Runs.decode(page, from + Integer.BYTES, BytesUtils.getWidthFromMaxInt(highest), into, entries);
    return from + Integer.BYTES + (int) Words.at(page, from);
  }

  private int findRows(int[] repetitions, int entries) {
    rowStarts = buffers.rowStarts(entries + 1);
    int[] starts = rowStarts;
    int rows = 0;
    for (int entry = 0; entry < entries; entry++) {
      starts[rows] = entry;
      rows += 1 - repetitions[entry];
    }
    starts[rows] = entries;
    return rows;
  }

  /** Turns definition levels into {@link #places} for a page with no dictionary. */
  private static int numberValues(int[] levels, int entries, int defined) {
    int values = 0;
    for (int entry = 0; entry < entries; entry++) {
      levels[entry] = levels[entry] == defined ? values++ : ~levels[entry];
    }
    return values;
  }
}
