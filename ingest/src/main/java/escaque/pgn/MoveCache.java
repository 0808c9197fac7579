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
  private static final int SLOT_BITS = 14;

  /** Pairs of a word and its written move. An empty pair reads as "no text is no move". */
  private final long[] slots = new long[2 << SLOT_BITS];

  private final MoveParser parser;

  MoveCache(Symbols symbols) {
    this.parser = new MoveParser(symbols);
  }

  /** The move that starts here, for {@link #written} and {@link #length} to take apart. */
  long read(byte[] text, int from) {
    long bytes = Words.at(text, from);
    long blanks = Words.below(bytes, ' ' + 1);
    // Keeps the bytes up to and with the blank, or all eight if there is none.
    long word = bytes & (blanks ^ (blanks - 1));
    int slot = (int) ((word * 0x9e3779b97f4a7c15L) >>> (64 - SLOT_BITS)) * 2;
    int length = Words.first(blanks);
    if (slots[slot] == word) {
      return (long) length << 32 | slots[slot + 1];
    }
    int written = parser.parse(text, from);
    if (written != WrittenMove.NONE && blanks != 0 && parser.end() == from + length) {
      slots[slot] = word;
      slots[slot + 1] = written;
    }
    return (long) (parser.end() - from) << 32 | written;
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
}
