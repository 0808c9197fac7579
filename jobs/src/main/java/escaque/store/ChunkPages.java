package escaque.store;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import escaque.text.UserError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** The pages of one column chunk. Parquet's own file reader wants the whole footer for this. */
final class ChunkPages implements PageReader {
  private final byte[] chunk;
  private final long values;
  private final String file;
  private int at;

  ChunkPages(byte[] chunk, long values, String file) {
    this.chunk = chunk;
    this.values = values;
    this.file = file;
  }

  @Override
  public long getTotalValueCount() {
    return values;
  }

  @Override
  public @Nullable DictionaryPage readDictionaryPage() {
    PageHeader page = header();
    DictionaryPageHeader dictionary = page.getDictionary_page_header();
    if (dictionary == null) {
      at = 0;
      return null;
    }
    return new DictionaryPage(
        body(page), dictionary.getNum_values(), encoding(dictionary.getEncoding()));
  }

  @Override
  public DataPage readPage() {
    PageHeader page = header();
    DataPageHeader data = page.getData_page_header();
    return new DataPageV1(
        body(page),
        data.getNum_values(),
        page.getUncompressed_page_size(),
        null,
        encoding(data.getRepetition_level_encoding()),
        encoding(data.getDefinition_level_encoding()),
        encoding(data.getEncoding()));
  }

  private PageHeader header() {
    ByteArrayInputStream rest = new ByteArrayInputStream(chunk, at, chunk.length - at);
    try {
      PageHeader header = Util.readPageHeader(rest);
      at = chunk.length - rest.available();
      return header;
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  private BytesInput body(PageHeader page) {
    int length = page.getCompressed_page_size();
    try {
      CRC32 crc = new CRC32();
      crc.update(chunk, at, length);
      if (page.isSetCrc() && page.getCrc() != (int) crc.getValue()) {
        throw damaged(null);
      }
      byte[] body = new byte[page.getUncompressed_page_size()];
      Zstd.decompressByteArray(body, 0, body.length, chunk, at, length);
      at += length;
      return BytesInput.from(body);
    } catch (ZstdException | IndexOutOfBoundsException e) {
      throw damaged(e);
    }
  }

  private UserError damaged(@Nullable Exception cause) {
    return new UserError(file + " of the database is damaged", cause);
  }

  private static Encoding encoding(org.apache.parquet.format.Encoding stored) {
    return Encoding.valueOf(stored.name());
  }
}
