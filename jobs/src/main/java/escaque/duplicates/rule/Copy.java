package escaque.duplicates.rule;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.people.PlayerName;
import escaque.pgn.score.Result;
import escaque.rules.Color;
import escaque.text.Utf8Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the rule for duplicates knows of one game. It is a view of a packed record, which is all
 * that travels between tasks: fingerprint, id, the ints below, the two names, then the {@link
 * MoveTrail}.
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
  static final int FINAL_TURN = 11;
  static final int FIELDS = 12;

  private static final int DRAW = resultCode(Result.DRAW.marker());

  private static final int WHITE_WINS = resultCode("1-0");
  private static final int BLACK_WINS = resultCode("0-1");

  /** Before chess was played online, a name of one word is a surname. */
  private static final int FIRST_YEAR_OF_ACCOUNTS = 1990;

  /** Games shorter than this are played again and again, by anyone. */
  private static final int TRAP_PLIES = 20;

  /** Draws shorter than this may be repeated by the same two players. */
  private static final int STOCK_DRAW_PLIES = 40;

  private static final int FIELDS_AT = 2 * Long.BYTES;
  private static final int LENGTHS_AT = FIELDS_AT + FIELDS * Integer.BYTES;
  private static final int NAMES_AT = LENGTHS_AT + 3 * Integer.BYTES;

  private final ByteBuffer records;
  private final int at;

  private final @Nullable PlayerName[] names = new PlayerName[2];

  public Copy(ByteBuffer records, int at) {
    this.records = records;
    this.at = at;
  }

  /** Appends a record. The names and the trail follow each other in one buffer. */
  static void write(
      long fingerprint,
      long id,
      int[] fields,
      Utf8Buffer texts,
      int whiteEnd,
      int blackEnd,
      Utf8Buffer out) {
    ByteBuffer record = ByteBuffer.wrap(out.reserve(NAMES_AT + texts.length()));
    record.position(out.length()).putLong(fingerprint).putLong(id);
    for (int field : fields) {
      record.putInt(field);
    }
    record.putInt(whiteEnd).putInt(blackEnd).putInt(texts.length());
    out.setLength(record.put(texts.array(), 0, texts.length()).position());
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
    return NAMES_AT + records.getInt(at + LENGTHS_AT + 2 * Integer.BYTES);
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
      name = PlayerName.of(nameText(color));
      names[color] = name;
    }
    return name;
  }

  String nameText(int color) {
    return new String(records.array(), nameStart(color), nameEnd(color) - nameStart(color), UTF_8);
  }

  /** Empty for a game that is too short to be a {@link NearMatch}. */
  ByteBuffer trail() {
    return records.slice(nameEnd(1), at + lengthAt(records, at) - nameEnd(1));
  }

  boolean contradicts(int field, Copy other) {
    return field(field) != other.field(field)
        && field(field) != UNKNOWN
        && other.field(field) != UNKNOWN;
  }

  /** Whether both know a field, and it is the same. */
  boolean shares(int field, Copy other) {
    return field(field) == other.field(field) && field(field) != UNKNOWN;
  }

  /** Whether the rule sees no difference between two copies of one game. */
  boolean isSameAs(Copy other) {
    return IntStream.range(0, RICHNESS).allMatch(field -> field(field) == other.field(field))
        && hasSameName(other, 0)
        && hasSameName(other, 1);
  }

  boolean isDraw() {
    return field(RESULT) == DRAW;
  }

  /** Accounts and programs, unlike people at a board, do play long games twice. */
  boolean isBetweenPeople() {
    return (field(YEAR) != UNKNOWN && field(YEAR) < FIRST_YEAR_OF_ACCOUNTS)
        || (PlayerName.isPersonal(nameText(0)) && PlayerName.isPersonal(nameText(1)));
  }

  /** Players nearly always lose on their own turn, so such a result is the likelier slip. */
  boolean isLostByLastMover() {
    return field(RESULT) == (field(FINAL_TURN) == Color.WHITE ? WHITE_WINS : BLACK_WINS);
  }

  /** Whether this and another have the same moves, and tags that agree. */
  boolean matches(Copy other) {
    if (fingerprint() != other.fingerprint()) {
      return false;
    }
    for (int fact = 0; fact < FACTS; fact++) {
      if (contradicts(fact, other)) {
        return false;
      }
    }
    if (!namesAgree(other, 0) || !namesAgree(other, 1)) {
      return false;
    }
    if (shares(LINK, other)) {
      return true;
    }
    boolean sameEvent = !contradicts(EVENT, other);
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
    known = 2 * known + (field(EVENT) == UNKNOWN ? 0 : 1);
    // Longer names are fuller: Polgar may be Judit or Sofia.
    return known << Byte.SIZE | Math.min(nameEnd(1) - nameStart(0), 0xff);
  }

  private boolean isPlaced() {
    return field(ROUND) != UNKNOWN && field(YEAR) != UNKNOWN;
  }

  private boolean isLong() {
    return field(PLIES) >= (isDraw() ? STOCK_DRAW_PLIES : TRAP_PLIES);
  }

  boolean isNamed() {
    return isNamed(0) && isNamed(1);
  }

  private boolean isNamed(int color) {
    return name(color).isKnown();
  }

  private boolean namesAgree(Copy other, int color) {
    return hasSameName(other, color)
        || name(color).isShortFor(other.name(color))
        || other.name(color).isShortFor(name(color));
  }

  private boolean hasSameName(Copy other, int color) {
    return Arrays.equals(
        records.array(),
        nameStart(color),
        nameEnd(color),
        other.records.array(),
        other.nameStart(color),
        other.nameEnd(color));
  }

  private int nameStart(int color) {
    return color == 0 ? at + NAMES_AT : nameEnd(0);
  }

  private int nameEnd(int color) {
    return at + NAMES_AT + records.getInt(at + LENGTHS_AT + color * Integer.BYTES);
  }
}
