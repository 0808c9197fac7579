package escaque.store.table;

import java.io.Serializable;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * The length of a text and two checksums of it. They take a processor instruction for many bytes,
 * and those of two texts give those of the two joined, so tasks can each digest their own split.
 */
public record Digest(long length, int crc32, int crc32c) implements Serializable {
  public static final Digest EMPTY = new Digest(0, 0, 0);

  /** The checksums' polynomials over GF(2), with the constant term in the top bit. */
  private static final int CRC32 = 0xedb88320;

  private static final int CRC32C = 0x82f63b78;
  private static final int X_TO_THE_EIGHTH = 1 << 23;

  /** The digest of this text followed by another. */
  public Digest plus(Digest next) {
    return new Digest(
        length + next.length,
        shift(crc32, next.length, CRC32) ^ next.crc32,
        shift(crc32c, next.length, CRC32C) ^ next.crc32c);
  }

  /** Multiplies by x once for each bit that follows, by repeated squaring. */
  private static int shift(int checksum, long bytes, int modulus) {
    int shifted = checksum;
    int power = X_TO_THE_EIGHTH;
    for (long left = bytes; left != 0; left >>>= 1) {
      shifted = (left & 1) == 0 ? shifted : multiply(shifted, power, modulus);
      power = multiply(power, power, modulus);
    }
    return shifted;
  }

  private static int multiply(int one, int other, int modulus) {
    int product = 0;
    int term = other;
    for (int bits = one; bits != 0; bits <<= 1) {
      product ^= bits < 0 ? term : 0;
      term = (term >>> 1) ^ ((term & 1) == 0 ? 0 : modulus);
    }
    return product;
  }
}
