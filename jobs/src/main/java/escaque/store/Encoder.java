package escaque.store;

import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.jspecify.annotations.Nullable;

/** Encodes the values of a column chunk, a page at a time. */
interface Encoder {
  /** Any value of fixed width, as its bits. */
  void add(long bits);

  default void add(byte[] bytes, int from, int to) {
    throw new UnsupportedOperationException("not a column of text");
  }

  /** The bytes of the page so far. */
  int pageSize();

  /** Whether the page should end here, so that the next can be encoded in another way. */
  default boolean wantsNewPage() {
    return false;
  }

  /** That of the page so far. */
  Encoding encoding();

  /** The page, which is good until {@link #startPage}. */
  BytesInput page();

  void startPage();

  default int dictionarySize() {
    return 0;
  }

  /** Not compressed yet. */
  default @Nullable DictionaryPage dictionary() {
    return null;
  }
}
