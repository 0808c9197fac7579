package escaque.pgn.scan;

import escaque.pgn.score.Tokens;
import escaque.rules.Draft;
import escaque.rules.MoveParser;
import escaque.rules.Notation;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.rules.descriptive.DescriptiveParser;
import escaque.text.Words;

/**
 * Remembers what {@link MoveParser} made of each short word. A few thousand words make up nearly
 * every score, so most moves cost one look-up, and there is still only one grammar.
 */
public final class MoveCache {
  /** What {@link #recall} gives for any other word. */
  static final long UNKNOWN = 0;

  private static final int SLOT_BITS = 15;

  /** Pairs of a word that is one unmistakable move, and that move as {@link #drafted}. */
  private final long[] wholeMoves = new long[2 << SLOT_BITS];

  /**
   * Pairs of any word and what was {@link #read} from it, so that neither {@code Nf3?!} nor two
   * rivals for one slot above are parsed again and again.
   */
  private final long[] readings = new long[2 << SLOT_BITS];

  private final MoveParser parser;
  private final DescriptiveParser descriptive;

  public MoveCache(Symbols symbols) {
    this.parser = new MoveParser(symbols);
    this.descriptive = new DescriptiveParser(symbols);
  }

  /** The move that starts here, for {@link #written} and {@link #length} to take apart. */
  public long read(byte[] text, int from) {
    long read = readAlgebraic(text, from);
    if (written(read) != WrittenMove.NONE) {
      return read;
    }
    // A descriptive move may have spaces in it, so its first word is no key.
    int written = descriptive.parse(text, from);
    return (long) (descriptive.end() - from) << 32 | written;
  }

  private long readAlgebraic(byte[] text, int from) {
    long bytes = Words.at(text, from);
    int length = wordLength(bytes);
    if (length == Long.BYTES) {
      return parse(text, from);
    }
    long word = word(bytes);
    // Rivals for a slot of whole moves should not meet again.
    int slot = slot(1_000_003 * word);
    if (readings[slot] != word) {
      readings[slot] = word;
      readings[slot + 1] = parse(text, from);
    }
    long read = readings[slot + 1];
    boolean isWholeMove = length(read) == length && WrittenMove.isUnmistakable(written(read));
    if (isWholeMove && wholeMoves[slot(word)] != word) {
      wholeMoves[slot(word)] = word;
      wholeMoves[slot(word) + 1] = drafted(written(read));
    }
    return read;
  }

  /** The {@link #drafted} move that these eight bytes start with, if it is a known whole word. */
  public long recall(long bytes) {
    long word = word(bytes);
    int slot = slot(word);
    long known = wholeMoves[slot + 1];
    return wholeMoves[slot] == word ? known : UNKNOWN;
  }

  /** The length of a known word. It needs no look-up, so a scanner can run ahead of the cache. */
  public static int wordLength(long bytes) {
    return Words.first(Words.blanks(bytes));
  }

  /** A written move and its English draft, for {@link #written} and {@link #draft} to part. */
  static long drafted(int written) {
    return Tokens.content(written, Draft.of(written, Notation.ENGLISH));
  }

  public static int written(long readOrDrafted) {
    return (int) readOrDrafted;
  }

  public static int draft(long drafted) {
    return (int) (drafted >>> 32);
  }

  public static int length(long read) {
    return (int) (read >>> 32);
  }

  int skipEnPassantNote(byte[] text, int from) {
    return parser.skipEnPassantNote(text, from);
  }

  private long parse(byte[] text, int from) {
    int written = parser.parse(text, from);
    return (long) (parser.end() - from) << 32 | written;
  }

  /** The bytes before the first blank, or all eight if there is none. */
  private static long word(long bytes) {
    return bytes & ((Long.lowestOneBit(Words.blanks(bytes)) >>> 7) - 1);
  }

  private static int slot(long word) {
    return 2 * Words.slot(word, SLOT_BITS);
  }
}
