package escaque.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** A file of any storage, read at will, a block at a time. It holds nothing open. */
final class StoredChannel implements SeekableByteChannel {
  private static final int BLOCK_SIZE = 16 << 10;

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
  public int read(ByteBuffer into) throws IOException {
    int offset = (int) (position % BLOCK_SIZE);
    if (position < size() && position - offset != blockStart) {
      try (InputStream in = storage.open(file.path(), position - offset)) {
        block = in.readNBytes(BLOCK_SIZE);
      }
      blockStart = position - offset;
    }
    if (position >= size() || offset >= block.length) {
      return -1;
    }
    int count = Math.min(into.remaining(), block.length - offset);
    into.put(block, offset, count);
    position += count;
    return count;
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
