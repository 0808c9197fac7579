package escaque.store.codec;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import escaque.text.Utf8Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;

/** The compressor and the buffers with which one writer makes its pages. */
final class PageCompressor implements AutoCloseable {
  private static final int FAST_STRATEGY = 1;
  private static final BufferPool<Buffers> POOL = new BufferPool<>(Buffers::new);

  /** The shortest match worth taking in long texts, and in other pages. */
  private static final int TEXT_MATCH = 7;

  private static final int OTHER_MATCH = 5;

  /** With only long matches and a large table, this packs as tightly as level 3, and sooner. */
  private final ZstdCompressCtx zstd =
      new ZstdCompressCtx().setStrategy(FAST_STRATEGY).setHashLog(17);

  private final Buffers buffers = POOL.take();
  private boolean isClosed;

  /** As a stream, it takes the page that is to be compressed. */
  private static final class Buffers extends ByteArrayOutputStream {
    final Map<ColumnDescriptor, Utf8Buffer> values = new HashMap<>();
    final Utf8Buffer packed = new Utf8Buffer();
    int[] ids = new int[0];

    BytesInput pack(ZstdCompressCtx zstd) {
      byte[] pages = packed.reserve((int) Zstd.compressBound(count));
      int start = packed.length();
      int length = zstd.compressByteArray(pages, start, pages.length - start, buf, 0, count);
      packed.setLength(start + length);
      return BytesInput.from(pages, start, length);
    }
  }

  PageCompressor() {
    buffers.packed.clear();
  }

  /** An empty buffer for a leaf's values, which is good until it is next asked for. */
  Utf8Buffer bufferFor(ColumnDescriptor leaf) {
    Utf8Buffer buffer = buffers.values.computeIfAbsent(leaf, absent -> new Utf8Buffer());
    buffer.clear();
    return buffer;
  }

  /** Room for at least this many ids, which is good until it is next asked for. */
  int[] ids(int count) {
    if (buffers.ids.length < count) {
      buffers.ids = new int[count + count / 8];
    }
    return buffers.ids;
  }

  /** The result is good until {@link #forgetPages}. */
  BytesInput compress(BytesInput page, boolean isLongText) throws IOException {
    zstd.setMinMatch(isLongText ? TEXT_MATCH : OTHER_MATCH);
    buffers.reset();
    page.writeAllTo(buffers);
    return buffers.pack(zstd);
  }

  void forgetPages() {
    buffers.packed.clear();
  }

  @Override
  public void close() {
    if (!isClosed) {
      isClosed = true;
      zstd.close();
      POOL.giveBack(buffers);
    }
  }
}
