package escaque.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;

/** A file of any storage, read at will, a block at a time. It holds nothing open. */
final class StoredChannel implements SeekableByteChannel {
  private static final int MIN_BLOCK = 16 << 10;
  private static final int MAX_BLOCK = 1 << 20;

  private final Storage storage;
  private final Input file;
  private byte[] block = {};
  private long blockStart = -1;
  private long position;

  StoredChannel(Storage storage, Input file) {
    this.storage = storage;
    this.file = file;
  }

  @Override
  public int read(ByteBuffer into) {
    if (position >= size()) {
      return -1;
    }
    if (position < blockStart || position >= blockStart + block.length) {
      // Each block opens the file anew, so a reader that goes straight on gets ever larger ones.
      boolean goesOn = position == blockStart + block.length;
      int length = goesOn ? Math.min(MAX_BLOCK, Math.max(MIN_BLOCK, 4 * block.length)) : MIN_BLOCK;
      blockStart = goesOn ? position : position - position % MIN_BLOCK;
      block = load(length);
    }
    int offset = (int) (position - blockStart);
    if (offset >= block.length) {
      return -1;
    }
    int count = Math.min(into.remaining(), block.length - offset);
    into.put(block, offset, count);
    position += count;
    return count;
  }

  private byte[] load(int length) {
    byte[] bytes = new byte[(int) Math.min(length, size() - blockStart)];
    try (InputStream in = storage.open(file.path(), blockStart)) {
      int count = in.readNBytes(bytes, 0, bytes.length);
      return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
    } catch (IOException e) {
      throw StoredBytes.failure(file, e);
    }
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long to) throws IOException {
    if (to < 0) {
      throw new IOException("an offset before the start of the file");
    }
    position = to;
    return this;
  }

  @Override
  public long size() {
    return file.size();
  }

  @Override
  public int write(ByteBuffer from) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}
}
