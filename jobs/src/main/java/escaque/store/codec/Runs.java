package escaque.store.codec;

import escaque.text.Words;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;

/** Parquet's mix of repeated and bit-packed runs, in which levels and dictionary ids are stored. */
final class Runs {
  private static final int GROUP = 8;

  private Runs() {}

  /** The width as a byte, and then the ids as one run. */
  static BytesInput encode(int[] ids, int count, int bitWidth) {
    BytesInput width = BytesInput.from(new byte[] {(byte) bitWidth});
    if (bitWidth == 0) {
      return BytesInput.concat(width, BytesInput.fromUnsignedVarInt(count << 1));
    }
    int groups = (count + GROUP - 1) / GROUP;
    byte[] run = new byte[groups * bitWidth + Long.BYTES];
    long pending = 0;
    int pendingBits = 0;
    for (int index = 0, at = 0; index < count; index++) {
      pending |= (long) ids[index] << pendingBits;
      pendingBits += bitWidth;
      Words.put(run, at, pending);
      at += pendingBits >>> 3;
      pending >>>= pendingBits & ~7;
      pendingBits &= 7;
    }
    return BytesInput.concat(
        width,
        BytesInput.fromUnsignedVarInt(groups << 1 | 1),
        BytesInput.from(run, 0, groups * bitWidth));
  }

  /** Fills the first {@code count} places. The bytes must be followed by eight to spare. */
  static void decode(byte[] bytes, int from, int bitWidth, int[] into, int count) {
    long mask = (1L << bitWidth) - 1;
    int at = from;
    for (int done = 0; done < count; ) {
      int header = 0;
      int shift = 0;
      do {
        header |= (bytes[at] & 0x7f) << shift;
        shift += 7;
      } while (bytes[at++] < 0);
      int length = header >>> 1;
      if ((header & 1) == 0) {
        int end = Math.min(count, done + length);
        Arrays.fill(into, done, end, (int) (Words.at(bytes, at) & mask));
        at += (bitWidth + Byte.SIZE - 1) / Byte.SIZE;
        done = end;
      } else {
        int end = Math.min(count, done + GROUP * length);
        for (long bit = (long) at * Byte.SIZE; done < end; bit += bitWidth) {
          into[done++] = (int) (Words.at(bytes, (int) (bit >>> 3)) >>> (bit & 7) & mask);
        }
        at += length * bitWidth;
      }
    }
  }
}
