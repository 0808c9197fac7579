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
  private static final int CAPACITY = 1 << 14;
  private static final long SCATTER = 0x9e3779b97f4a7c15L;

  /** By a word's hash, its entry. */
  private final char[] slots = new char[1 << SLOT_BITS];

  /**
   * Pairs of a word and its written move, in the order first met, which packs the common ones into
   * a few cache lines. The first pair says that no text is no move.
   */
  private final long[] entries = new long[2 * CAPACITY];

  private final MoveParser parser;
  private int used = 2;

  MoveCache(Symbols symbols) {
    this.parser = new MoveParser(symbols);
  }

  /** The move that starts here, for {@link #written} and {@link #length} to take apart. */
  long read(byte[] text, int from) {
    long bytes = Words.at(text, from);
    int known = recall(bytes);
    return known != WrittenMove.NONE ? (long) wordLength(bytes) << 32 | known : learn(text, from);
  }

  /** The written move that these eight bytes start with, if the word is known. */
  int recall(long bytes) {
    long word = word(bytes);
    int entry = slots[slot(word)];
    return entries[entry] == word ? (int) entries[entry + 1] : WrittenMove.NONE;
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
    int written = parser.parse(text, from);
    long bytes = Words.at(text, from);
    int length = wordLength(bytes);
    if (written != WrittenMove.NONE && length < Long.BYTES && parser.end() == from + length) {
      remember(word(bytes), written);
    }
    return (long) (parser.end() - from) << 32 | written;
  }

  private void remember(long word, int written) {
    int slot = slot(word);
    if (slots[slot] == 0 && used < entries.length) {
      slots[slot] = (char) used;
      used += 2;
    }
    if (slots[slot] != 0) {
      entries[slots[slot]] = word;
      entries[slots[slot] + 1] = written;
    }
  }

  /** The bytes before the first blank, or all eight if there is none. */
  private static long word(long bytes) {
    return bytes & ((Long.lowestOneBit(Words.below(bytes, ' ' + 1)) >>> 7) - 1);
  }

  private static int slot(long word) {
    return (int) ((word * SCATTER) >>> (64 - SLOT_BITS));
  }
}
