package escaque.store;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;

/** Compresses pages with zstd, on one native context and two buffers. */
final class Compressor extends ByteArrayOutputStream {
  private final ZstdCompressCtx zstd = new ZstdCompressCtx();
  private byte[] packed = new byte[0];

  BytesInput compress(BytesInput page) throws IOException {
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
    zstd.close();
  }
}
