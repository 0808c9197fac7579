package escaque.pgn;

import escaque.rules.MoveParser;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.text.Words;

/**
 * Remembers what {@link MoveParser} made of each short word. A few thousand words make up nearly
 * every score, so most moves cost one look-up, and there is still only one grammar.
 */
final class MoveCache {
  private static final int SLOT_BITS = 15;
  private static final long SCATTER = 0x9e3779b97f4a7c15L;

  /** Where a word goes when another takes its slot, so that two rivals are not parsed in turn. */
  private static final int SPARE = 2 << SLOT_BITS;

  /** Pairs of a word and its written move. */
  private final long[] slots = new long[2 * SPARE];

  private final MoveParser parser;

  MoveCache(Symbols symbols) {
    this.parser = new MoveParser(symbols);
  }

  /** The move that starts here, for {@link #written} and {@link #length} to take apart. */
  long read(byte[] text, int from) {
    long bytes = Words.at(text, from);
    int known = recall(bytes);
    return known != WrittenMove.NONE ? (long) wordLength(bytes) << 32 | known : learn(text, from);
  }

  /** The written move that these eight bytes start with, if it is a known, unmistakable one. */
  int recall(long bytes) {
    long word = word(bytes);
    int slot = slot(word);
    return slots[slot] == word ? (int) slots[slot + 1] : WrittenMove.NONE;
  }

  /** The length of a known word. It needs no look-up, so a scanner can run ahead of the cache. */
  static int wordLength(long bytes) {
    return Words.first(Words.below(bytes, ' ' + 1));
  }

  static int written(long read) {
    return (int) read;
  }

  static int length(long read) {
    return (int) (read >>> 32);
  }

  int skipEnPassantNote(byte[] text, int from) {
    return parser.skipEnPassantNote(text, from);
  }

  private long learn(byte[] text, int from) {
    long bytes = Words.at(text, from);
    long word = word(bytes);
    int length = wordLength(bytes);
    int slot = slot(word);
    int written = slots[slot ^ SPARE] == word ? (int) slots[(slot ^ SPARE) + 1] : WrittenMove.NONE;
    if (written == WrittenMove.NONE) {
      written = parser.parse(text, from);
      if (!WrittenMove.isUnmistakable(written)
          || length == Long.BYTES
          || parser.end() != from + length) {
        return (long) (parser.end() - from) << 32 | written;
      }
    }
    if (slots[slot] != 0) {
      System.arraycopy(slots, slot, slots, slot ^ SPARE, 2);
    }
    slots[slot] = word;
    slots[slot + 1] = written;
    return (long) length << 32 | written;
  }

  /** The bytes up to and with the first blank, or all eight if there is none. */
  private static long word(long bytes) {
    long blanks = Words.below(bytes, ' ' + 1);
    return bytes & (blanks ^ (blanks - 1));
  }

  private static int slot(long word) {
    return (int) ((word * SCATTER) >>> (64 - SLOT_BITS)) * 2;
  }
}
