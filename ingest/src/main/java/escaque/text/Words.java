package escaque.text;

import escaque.rules.Mix;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches text eight bytes at a time. A search gives marks: the top bit of each byte that matches.
 * Only the first mark is exact, so marks may be joined with {@code |} but not counted.
 */
public final class Words {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  private Words() {}

  /** The eight bytes from here, the first in the lowest bits. */
  public static long at(byte[] text, int index) {
    return (long) LONGS.get(text, index);
  }

  /** Stores eight bytes, the first from the lowest bits. */
  public static void put(byte[] text, int index, long word) {
    LONGS.set(text, index, word);
  }

  /** Marks the ASCII bytes that are less than the bound. */
  public static long below(long word, int bound) {
    return (word - ONES * bound) & ~word & TOP_BITS;
  }

  /** Marks the spaces and control bytes. */
  public static long blanks(long word) {
    return (word - ONES * (' ' + 1)) & ~word & TOP_BITS;
  }

  public static long equalTo(long word, char ascii) {
    return below(word ^ (ONES * ascii), 1);
  }

  /** The place of the first mark, or 8 if there is none. */
  public static int first(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** A hash of a word in which every bit counts. */
  public static long hash(long word) {
    return Mix.of(word, 0);
  }

  /** Where a word belongs in a table whose size is this power of two. */
  public static int slot(long word, int bits) {
    return (int) ((word * Mix.GOLDEN) >>> (Long.SIZE - bits));
  }

  /** The first bytes of a word, up to all eight, with the others cleared. */
  public static long prefix(long word, int length) {
    return length >= Long.BYTES ? word : word & ((1L << (8 * length)) - 1);
  }

  /** The first space or control byte from here on; the text must end in eight zero bytes. */
  public static int findBlank(byte[] text, int from) {
    return findBelow(text, from, ' ' + 1);
  }

  /** The first ASCII byte less than the bound; the text must end in eight zero bytes. */
  public static int findBelow(byte[] text, int from, int bound) {
    int index = from;
    long marks = below(at(text, index), bound);
    while (marks == 0) {
      index += Long.BYTES;
      marks = below(at(text, index), bound);
    }
    return index + first(marks);
  }

  /** The first control byte, or either of two others; the text must end in eight zero bytes. */
  public static int findControlOr(byte[] text, int from, char one, char other) {
    for (int index = from; ; index += Long.BYTES) {
      long word = at(text, index);
      long borrows =
          (word - ONES * ' ') | ((word ^ (ONES * one)) - ONES) | ((word ^ (ONES * other)) - ONES);
      long marks = borrows & ~word & TOP_BITS;
      if (marks != 0) {
        return index + first(marks);
      }
    }
  }

  /**
   * The first brace, line end or zero, or sooner some other rare byte. It takes a third of the work
   * of an exact search. The text must end in eight zero bytes.
   */
  public static int findAboutBraceOrLineEnd(byte[] text, int from) {
    // Three words, which hold a clock, to a turn: the JIT's loops cost more than their bodies.
    for (int index = from; ; index += 3 * Long.BYTES) {
      long marks = aboutBracesAndLineEnds(at(text, index));
      if (marks != 0) {
        return index + first(marks);
      }
      marks = aboutBracesAndLineEnds(at(text, index + Long.BYTES));
      if (marks != 0) {
        return index + Long.BYTES + first(marks);
      }
      marks = aboutBracesAndLineEnds(at(text, index + 2 * Long.BYTES));
      if (marks != 0) {
        return index + 2 * Long.BYTES + first(marks);
      }
    }
  }

  private static long aboutBracesAndLineEnds(long word) {
    // The sum clears bits 5 and 6 of just the bytes 0x00-0x1a, 0x7b-0x9a and 0xfb-0xff.
    long sum = word + ONES * (0x80 - '{');
    return ~(sum | sum << 1) & (TOP_BITS >>> 1);
  }

  /** Whether a stretch is ASCII; seven more bytes must follow it. */
  public static boolean isAscii(byte[] text, int from, int to) {
    long seen = 0;
    for (int index = from; index < to; index += Long.BYTES) {
      seen |= prefix(at(text, index), to - index);
    }
    return (seen & TOP_BITS) == 0;
  }
}
