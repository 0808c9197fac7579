package escaque.pgn.score;

import static java.nio.charset.StandardCharsets.US_ASCII;

import escaque.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tags that are known by name, in any case. A game keeps its other tags too. */
public enum Tag {
  EVENT("Event"),
  SITE("Site"),
  DATE("Date"),
  ROUND("Round"),
  WHITE("White"),
  BLACK("Black"),
  RESULT("Result"),
  UTC_DATE("UTCDate"),
  UTC_TIME("UTCTime"),
  WHITE_ELO("WhiteElo"),
  BLACK_ELO("BlackElo"),
  WHITE_RATING_DIFF("WhiteRatingDiff"),
  BLACK_RATING_DIFF("BlackRatingDiff"),
  WHITE_TITLE("WhiteTitle"),
  BLACK_TITLE("BlackTitle"),
  ECO("ECO"),
  OPENING("Opening"),
  VARIATION("Variation"),
  TIME_CONTROL("TimeControl"),
  TERMINATION("Termination"),
  VARIANT("Variant"),
  SET_UP("SetUp"),
  FEN("FEN"),
  EVENT_DATE("EventDate"),
  PLY_COUNT("PlyCount"),
  ANNOTATOR("Annotator");

  private static final int SLOTS = 256;
  private static final long LOWER_CASE = 0x2020202020202020L;
  private static final @Nullable Tag[] BY_SLOT = new Tag[SLOTS];

  static {
    for (Tag tag : values()) {
      int slot = slot(tag.head);
      while (BY_SLOT[slot] != null) {
        slot = (slot + 1) % SLOTS;
      }
      BY_SLOT[slot] = tag;
    }
  }

  private final String pgnName;

  /** The name in lower case: its first eight bytes, and the rest. */
  private final long head;

  private final long tail;

  Tag(String pgnName) {
    this.pgnName = pgnName;
    byte[] padded = Arrays.copyOf(pgnName.getBytes(US_ASCII), 2 * Long.BYTES);
    this.head = head(padded, 0, pgnName.length());
    this.tail = tail(padded, 0, pgnName.length());
  }

  /** The name as the standard spells it. */
  public String pgnName() {
    return pgnName;
  }

  /** Whether it is one of the seven tags that the standard asks of every game. */
  public boolean isRoster() {
    return compareTo(RESULT) <= 0;
  }

  public static @Nullable Tag named(byte[] text, int from, int length) {
    long head = head(text, from, length);
    for (int slot = slot(head); ; slot = (slot + 1) % SLOTS) {
      Tag tag = BY_SLOT[slot];
      if (tag == null || (tag.head == head && tag.tail == tail(text, from, length))) {
        return tag;
      }
    }
  }

  private static long head(byte[] text, int from, int length) {
    return Words.prefix(Words.at(text, from) | LOWER_CASE, length);
  }

  private static long tail(byte[] text, int from, int length) {
    return length <= Long.BYTES ? 0 : head(text, from + Long.BYTES, length - Long.BYTES);
  }

  private static int slot(long head) {
    return Words.slot(head, Byte.SIZE);
  }
}
