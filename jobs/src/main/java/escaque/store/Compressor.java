package escaque.store;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;

/** Compresses pages with zstd, reusing its native contexts and buffers. */
final class Compressor extends ByteArrayOutputStream {
  private static final int FAST_STRATEGY = 1;

  private final ZstdCompressCtx usual = new ZstdCompressCtx();

  /** Matches of under two moves gain nothing, so this packs SAN as tightly, and sooner. */
  private final ZstdCompressCtx forMoves =
      new ZstdCompressCtx().setStrategy(FAST_STRATEGY).setMinMatch(7).setHashLog(17);

  private byte[] packed = new byte[0];

  BytesInput compress(BytesInput page) throws IOException {
    return compress(page, usual);
  }

  BytesInput compressMoves(BytesInput page) throws IOException {
    return compress(page, forMoves);
  }

  private BytesInput compress(BytesInput page, ZstdCompressCtx zstd) throws IOException {
    reset();
    page.writeAllTo(this);
    int bound = (int) Zstd.compressBound(count);
    if (packed.length < bound) {
      packed = new byte[bound];
    }
    int length = zstd.compressByteArray(packed, 0, packed.length, buf, 0, count);
    return BytesInput.from(Arrays.copyOf(packed, length));
  }

  @Override
  public void close() {
    usual.close();
    forMoves.close();
  }
}
