package escaque.duplicates.index;

import escaque.duplicates.rule.Copy;
import escaque.people.PlayerName;
import escaque.rules.Color;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.zip.CRC32C;

/**
 * A long that says which games may be copies of each other. Any two that the rule would fold have
 * keys that {@link #mayMatch}; few others do.
 *
 * <p>Bits 33-63 are a hash of the start position and the first moves, and bit 32 is set if the game
 * has a web address. With none, the lower half has two bytes for each player: hashes of the surname
 * and of the other word of the name. With one, it has 16 bits of the address and a byte for each
 * player. A player whose name is unknown, or has more words than fit, is zero, which agrees with
 * anyone.
 */
final class CopyKey {
  /** About 37 half-moves, so that a copy which was cut short later has the same key. */
  private static final int MOVES_BYTES = 160;

  private static final int MOVES_SHIFT = 33;
  private static final long HAS_LINK = 1L << 32;
  private static final int BYTE = 0xff;
  private static final int TWO_BYTES = 0xffff;

  /** Beside a name's two bytes: it is known, whatever they are. */
  private static final int IS_KNOWN = 1 << 16;

  private final Values moves;
  private final Values startFen;
  private final StartPositions starts;
  private final Values link;
  private final Values plies;
  private final Vocabulary<Integer> white;
  private final Vocabulary<Integer> black;
  private final Utf8Buffer text = new Utf8Buffer();
  private final CRC32C hash = new CRC32C();

  CopyKey(Rows rows) {
    moves = rows.values(Column.MOVES);
    startFen = rows.values(Column.START_FEN);
    starts = new StartPositions(rows);
    link = rows.values(Column.LINK_HASH);
    plies = rows.values(Column.PLIES);
    white = new Vocabulary<>(rows.values(Column.WHITE), CopyKey::player);
    black = new Vocabulary<>(rows.values(Column.BLACK), CopyKey::player);
  }

  /** Whether the current row's game can match any other at all. */
  boolean isIdentifiable() {
    return Copy.isIdentifiable(
        !link.isNull(), plies.integer(), () -> (white.read() & black.read() & IS_KNOWN) != 0);
  }

  /** That of the current row. */
  long read() {
    int moveBytes = moves.into(text).length();
    hash.reset();
    hash.update(text.array(), 0, Math.min(moveBytes, MOVES_BYTES));
    // A position's hash, like the fingerprint, leaves out the FEN's counters.
    long start = startFen.isNull() ? 0 : starts.current().hash();
    long key = (hash.getValue() ^ start) << MOVES_SHIFT;
    if (link.isNull()) {
      return key | (long) (white.read() & TWO_BYTES) << 16 | (black.read() & TWO_BYTES);
    }
    key |= HAS_LINK | (long) (link.integer() & TWO_BYTES) << 16;
    // Few games share so many moves, and a dump's accounts are too many to be worth reading.
    return moveBytes >= MOVES_BYTES
        ? key
        : key | oneByte(white.read()) << 8 | oneByte(black.read());
  }

  /** Keys are in the order of this number. */
  static int moves(long key) {
    return (int) (key >> MOVES_SHIFT);
  }

  /** Which of some equal ranges of keys has this one. */
  static int range(long key, int ranges) {
    return (int) ((((long) moves(key) + (1 << 30)) * ranges) >> 31);
  }

  /** Keys with none come first among those with the same moves. */
  static boolean hasLink(long key) {
    return (key & HAS_LINK) != 0;
  }

  /** Of two keys that both have one. Such keys are neighbours. */
  static boolean haveSameLink(long one, long other) {
    return one >> 16 == other >> 16;
  }

  /** Of two keys with the same moves. */
  static boolean mayMatch(long one, long other) {
    return (!hasLink(one & other) || haveSameLink(one, other))
        && mayAgree(player(one, Color.WHITE), player(other, Color.WHITE))
        && mayAgree(player(one, Color.BLACK), player(other, Color.BLACK));
  }

  private static int player(long key, int color) {
    int shift = color == Color.WHITE ? Byte.SIZE : 0;
    return hasLink(key) ? (int) (key >> shift & BYTE) : (int) (key >> (2 * shift) & TWO_BYTES);
  }

  /** One name's surname must be a word of the other. */
  private static boolean mayAgree(int one, int other) {
    return one == 0 || other == 0 || hasWord(one, other & BYTE) || hasWord(other, one & BYTE);
  }

  private static boolean hasWord(int player, int word) {
    return (player & BYTE) == word || player >> Byte.SIZE == word;
  }

  private static int oneByte(int player) {
    return (player & TWO_BYTES) > BYTE ? 0 : player & BYTE;
  }

  private static int player(String text) {
    PlayerName name = PlayerName.of(text);
    if (!name.isKnown()) {
      return 0;
    }
    String surname = name.surname();
    int bytes = word(surname);
    for (String word : name.words()) {
      if (word.length() > 1 && !word.equals(surname)) {
        if (bytes > BYTE) {
          return IS_KNOWN;
        }
        bytes |= word(word) << Byte.SIZE;
      }
    }
    return IS_KNOWN | bytes;
  }

  /** From 1 to 255. */
  private static int word(String word) {
    return 1 + Math.floorMod(word.hashCode(), 251);
  }
}
