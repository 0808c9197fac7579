package escaque.duplicates.index;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import escaque.store.rows.FileSource;
import escaque.store.table.IndexFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.io.SeekableInputStream;

/**
 * The bytes of an {@link IndexFile}: pairs of a key and a game's id, in order, in blocks that can
 * be read one by one. A block is a zstd frame with the differences between its keys and then its
 * ids, each with like bytes together. After the blocks come the first key and the end of each.
 */
final class IndexEntries {
  private static final int BLOCK_ENTRIES = 4096;
  private static final int ENTRY_BYTES = 2 * Long.BYTES;

  private IndexEntries() {}

  static void write(LongPairs entries, OutputStream out) throws IOException {
    ByteBuffer directory = ByteBuffer.allocate(ENTRY_BYTES * blocks(entries.size()));
    long end = 0;
    try (ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(1).setChecksum(true)) {
      for (int start = 0; start < entries.size(); start += BLOCK_ENTRIES) {
        int count = Math.min(BLOCK_ENTRIES, entries.size() - start);
        byte[] block = new byte[count * ENTRY_BYTES];
        for (int at = 0; at < count; at++) {
          long before = at == 0 ? 0 : entries.first(start + at - 1);
          put(entries.first(start + at) - before, block, at, count);
          put(entries.second(start + at), block, Long.BYTES * count + at, count);
        }
        byte[] packed = zstd.compress(block);
        out.write(packed);
        end += packed.length;
        directory.putLong(entries.first(start)).putLong(end);
      }
    }
    out.write(directory.array());
  }

  /** Gives every entry of a file. */
  static LongPairs readAll(FileSource files, IndexFile file) {
    return read(files, file, (low, high) -> true);
  }

  /** Gives the entries whose {@link CopyKey#moves} are among these, which are in order. */
  static LongPairs find(FileSource files, IndexFile file, int[] moves) {
    return read(
        files,
        file,
        (low, high) -> {
          int found = Arrays.binarySearch(moves, CopyKey.moves(low));
          return found >= 0 || (~found < moves.length && moves[~found] <= CopyKey.moves(high));
        });
  }

  private interface KeyFilter {
    boolean wantsAnyOf(long lowKey, long highKey);
  }

  private static LongPairs read(FileSource files, IndexFile file, KeyFilter filter) {
    LongPairs found = new LongPairs();
    if (!filter.wantsAnyOf(file.firstKey(), file.lastKey())) {
      return found;
    }
    int blocks = blocks(file.entries());
    try (SeekableInputStream in = files.open(file.file())) {
      ByteBuffer directory =
          ByteBuffer.wrap(
              bytes(in, file.file().bytes() - (long) ENTRY_BYTES * blocks, file.file().bytes()));
      for (int block = 0, at = 0; block < blocks; block++, at += ENTRY_BYTES) {
        long high = block + 1 < blocks ? directory.getLong(at + ENTRY_BYTES) : file.lastKey();
        if (filter.wantsAnyOf(directory.getLong(at), high)) {
          long start = block == 0 ? 0 : directory.getLong(at - Long.BYTES);
          byte[] packed = bytes(in, start, directory.getLong(at + Long.BYTES));
          decode(Zstd.decompress(packed, BLOCK_ENTRIES * ENTRY_BYTES), filter, found);
        }
      }
      return found;
    } catch (IOException | ZstdException | IllegalArgumentException e) {
      throw files.failure(file.file(), e);
    }
  }

  private static void decode(byte[] block, KeyFilter filter, LongPairs found) {
    int count = block.length / ENTRY_BYTES;
    long key = 0;
    boolean isWanted = false;
    for (int at = 0; at < count; at++) {
      long before = key;
      key += get(block, at, count);
      if (at == 0 || CopyKey.moves(key) != CopyKey.moves(before)) {
        isWanted = filter.wantsAnyOf(key, key);
      }
      if (isWanted) {
        found.add(key, get(block, Long.BYTES * count + at, count));
      }
    }
  }

  private static byte[] bytes(SeekableInputStream in, long from, long to) throws IOException {
    if (from < 0 || to < from || to - from > Integer.MAX_VALUE / 16) {
      throw new IOException("the list of its blocks is damaged");
    }
    byte[] bytes = new byte[(int) (to - from)];
    in.seek(from);
    in.readFully(bytes);
    return bytes;
  }

  private static int blocks(long entries) {
    return (int) ((entries + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES);
  }

  private static void put(long value, byte[] block, int at, int stride) {
    for (int index = 0; index < Long.BYTES; index++) {
      block[at + index * stride] = (byte) (value >>> (Byte.SIZE * index));
    }
  }

  private static long get(byte[] block, int at, int stride) {
    long value = 0;
    for (int index = 0; index < Long.BYTES; index++) {
      value |= (block[at + index * stride] & 0xffL) << (Byte.SIZE * index);
    }
    return value;
  }
}
