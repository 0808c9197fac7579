package escaque.export;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import escaque.console.Compression;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;

/**
 * How text travels from a task to the file of this name. If the file's compression allows, tasks do
 * the packing; otherwise they pack lightly, so that Spark has little to carry.
 */
record Blocks(String fileName, Style.Format format) implements Serializable {
  private static final int LIGHT_LEVEL = -1;
  private static final int BUFFER_SIZE = 256 << 10;

  OutputStream pack(OutputStream block) throws IOException {
    return arePackedForFile()
        ? Compression.pack(fileName, format.extension(), block)
        : new ZstdOutputStreamNoFinalizer(block, LIGHT_LEVEL);
  }

  /** The stream that {@link #deliver} writes to. */
  OutputStream open(OutputStream file) throws IOException {
    return arePackedForFile() ? file : Compression.pack(fileName, format.extension(), file);
  }

  void deliver(byte[] block, OutputStream out) throws IOException {
    if (arePackedForFile()) {
      out.write(block);
      return;
    }
    byte[] buffer = new byte[BUFFER_SIZE];
    try (InputStream text = new ZstdInputStreamNoFinalizer(new ByteArrayInputStream(block))) {
      for (int count; (count = text.readNBytes(buffer, 0, BUFFER_SIZE)) > 0; ) {
        out.write(buffer, 0, count);
      }
    }
  }

  boolean arePackedForFile() {
    return Compression.ofFile(fileName).joinsBlocks();
  }
}
