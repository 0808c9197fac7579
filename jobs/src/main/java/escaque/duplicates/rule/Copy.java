package escaque.duplicates.rule;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.people.PlayerName;
import escaque.pgn.score.Result;
import escaque.text.Utf8Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the rule for duplicates knows of one game. It is a view of a packed record, which is all
 * that travels between tasks: fingerprint, id, the ints below, then the two names.
 */
@SuppressWarnings("ByteBufferBackingArray") // The records are always a wrapped array.
public final class Copy {
  static final int UNKNOWN = -1;

  // The facts that two copies may not contradict, the most telling first.
  static final int LINK = 0;
  static final int TIME = 1;
  static final int ROUND = 2;
  static final int SUBROUND = 3;
  static final int DATE = 4;
  static final int MONTH = 5;
  static final int YEAR = 6;
  static final int RESULT = 7;
  static final int FACTS = 8;

  static final int EVENT = 8;
  static final int PLIES = 9;
  static final int RICHNESS = 10;
  static final int FIELDS = 11;

  private static final int DRAW = resultCode(Result.DRAW.marker());

  /** Games shorter than this are played again and again, by anyone. */
  private static final int TRAP_PLIES = 20;

  /** Draws shorter than this may be repeated by the same two players. */
  private static final int STOCK_DRAW_PLIES = 40;

  private static final int FIELDS_AT = 2 * Long.BYTES;
  private static final int LENGTHS_AT = FIELDS_AT + FIELDS * Integer.BYTES;
  private static final int NAMES_AT = LENGTHS_AT + 2 * Integer.BYTES;

  private final ByteBuffer records;
  private final int at;

  private final @Nullable PlayerName[] names = new PlayerName[2];

  public Copy(ByteBuffer records, int at) {
    this.records = records;
    this.at = at;
  }

  /** Appends a record. The names follow each other in one buffer. */
  static void write(
      long fingerprint, long id, int[] fields, Utf8Buffer names, int whiteLength, Utf8Buffer out) {
    ByteBuffer record = ByteBuffer.wrap(out.reserve(NAMES_AT + names.length()));
    record.position(out.length()).putLong(fingerprint).putLong(id);
    for (int field : fields) {
      record.putInt(field);
    }
    record.putInt(whiteLength).putInt(names.length()).put(names.array(), 0, names.length());
    out.setLength(record.position());
  }

  /** A different number for each of the three results, or {@link #UNKNOWN} for {@code *}. */
  static int resultCode(String marker) {
    return marker.length() == 1 ? UNKNOWN : marker.length() + marker.charAt(0);
  }

  /** False for a game that can match no other at all. */
  public static boolean isIdentifiable(boolean hasLink, int plies, BooleanSupplier hasBothNames) {
    return hasLink || plies >= STOCK_DRAW_PLIES || hasBothNames.getAsBoolean();
  }

  public static int lengthAt(ByteBuffer records, int at) {
    return NAMES_AT + records.getInt(at + LENGTHS_AT + Integer.BYTES);
  }

  long fingerprint() {
    return records.getLong(at);
  }

  public long id() {
    return records.getLong(at + Long.BYTES);
  }

  int field(int field) {
    return records.getInt(at + FIELDS_AT + field * Integer.BYTES);
  }

  /** Respelling is slow and seldom needed: most lookalikes differ in a fact. */
  PlayerName name(int color) {
    PlayerName name = names[color];
    if (name == null) {
      int start = nameStart(color);
      name = PlayerName.of(new String(records.array(), start, nameEnd(color) - start, UTF_8));
      names[color] = name;
    }
    return name;
  }

  /** Whether this and another may be one game. */
  boolean matches(Copy other) {
    if (fingerprint() != other.fingerprint()) {
      return false;
    }
    for (int fact = 0; fact < FACTS; fact++) {
      if (contradict(field(fact), other.field(fact))) {
        return false;
      }
    }
    if (!namesAgree(other, 0) || !namesAgree(other, 1)) {
      return false;
    }
    if (field(LINK) != UNKNOWN && other.field(LINK) != UNKNOWN) {
      return true;
    }
    boolean sameEvent = !contradict(field(EVENT), other.field(EVENT));
    if (!isNamed() || !other.isNamed()) {
      return sameEvent && field(PLIES) >= STOCK_DRAW_PLIES;
    }
    return sameEvent || (isPlaced() && other.isPlaced()) || (isLong() && other.isLong());
  }

  /** Whether it can match a game whose event has another name. */
  boolean outweighsEvent() {
    return field(LINK) != UNKNOWN || isPlaced() || isLong();
  }

  /** Higher for a game whose tags say more about which game it is. */
  int identification() {
    int known = isNamed() ? 1 : 0;
    for (int fact = 0; fact < FACTS; fact++) {
      known = 2 * known + (field(fact) == UNKNOWN ? 0 : 1);
    }
    return known;
  }

  private boolean isPlaced() {
    return field(ROUND) != UNKNOWN && field(YEAR) != UNKNOWN;
  }

  private boolean isLong() {
    return field(PLIES) >= (field(RESULT) == DRAW ? STOCK_DRAW_PLIES : TRAP_PLIES);
  }

  private boolean isNamed() {
    return isNamed(0) && isNamed(1);
  }

  private boolean isNamed(int color) {
    return name(color).isKnown();
  }

  private boolean namesAgree(Copy other, int color) {
    return Arrays.equals(
            records.array(),
            nameStart(color),
            nameEnd(color),
            other.records.array(),
            other.nameStart(color),
            other.nameEnd(color))
        || name(color).isShortFor(other.name(color))
        || other.name(color).isShortFor(name(color));
  }

  private int nameStart(int color) {
    return color == 0 ? at + NAMES_AT : nameEnd(0);
  }

  private int nameEnd(int color) {
    return at + NAMES_AT + records.getInt(at + LENGTHS_AT + color * Integer.BYTES);
  }

  private static boolean contradict(int one, int other) {
    return one != other && one != UNKNOWN && other != UNKNOWN;
  }
}
