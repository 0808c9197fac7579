package escaque.pgn.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.rules.MoveParser;
import escaque.text.Ascii;
import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's tags in the order written, as places in its text. Nothing is decoded until asked. */
@SuppressWarnings("EnumOrdinal") // Ordinals only index arrays in memory; none is stored.
public final class Tags {
  public static final int ABSENT = -1;

  private static final Tag[] KNOWN = Tag.values();
  private static final int NAME_START = 0;
  private static final int NAME_END = 1;
  private static final int VALUE_START = 2;
  private static final int VALUE_END = 3;
  private static final int ORDINAL = 4;
  private static final int FIELDS = 5;
  private static final int MAX_NUMBER = 999_999_999;

  /** Above the best engines on any list. */
  private static final int MAX_RATING = 4500;

  private final TextDecoder gameDecoder;
  private final int[] indexOfKnown = new int[KNOWN.length];
  private final LastDate lastGameDate = new LastDate();
  private final LastDate lastEventDate = new LastDate();
  private int present;
  private byte[] text = new byte[0];
  private int[] fields = new int[32 * FIELDS];
  private int size;
  private boolean hasEscapes;

  /** The game's decoder, or for tags that were not cut from its text, the one of UTF-8. */
  private TextDecoder decoder;

  private @Nullable DateOrder dateOrder;

  Tags(TextDecoder decoder) {
    this.gameDecoder = decoder;
    this.decoder = decoder;
  }

  public int size() {
    return size;
  }

  /** The index of a tag, the last one if it is repeated, or {@link #ABSENT}. */
  public int indexOf(Tag tag) {
    return has(tag) ? indexOfKnown[tag.ordinal()] : ABSENT;
  }

  public boolean has(Tag tag) {
    return (present & 1 << tag.ordinal()) != 0;
  }

  /** Which known tag this is, if any. */
  public @Nullable Tag tag(int index) {
    int ordinal = field(index, ORDINAL);
    return ordinal == ABSENT ? null : KNOWN[ordinal];
  }

  /** The standard spelling of a known name, and any other as written. */
  public String name(int index) {
    Tag tag = tag(index);
    return tag != null
        ? tag.pgnName()
        : decoder.decode(text, field(index, NAME_START), field(index, NAME_END));
  }

  /** The value, decoded and unescaped, without the marks that only steer how text is shown. */
  public String value(int index) {
    String value = decoder.decode(text, valueStart(index), valueEnd(index));
    if (!Words.isAscii(text, valueStart(index), valueEnd(index))) {
      value = withoutInvisible(value);
    }
    if (!hasEscapes) {
      return value;
    }
    // Some programs part a FEN's ranks with backslashes.
    return tag(index) == Tag.FEN ? unescape(value).replace('\\', '/') : unescape(value);
  }

  public @Nullable String value(Tag tag) {
    return has(tag) ? value(indexOf(tag)) : null;
  }

  /** Whether the raw bytes of a value are its UTF-8 as they stand. */
  public boolean isVerbatim(int index) {
    return !hasEscapes && Words.isAscii(text, valueStart(index), valueEnd(index));
  }

  /** A whole number; 0 if the tag is absent, is anything else, or is a rating that cannot exist. */
  public int number(Tag tag) {
    int number = signedNumber(tag);
    boolean isRating = tag == Tag.WHITE_ELO || tag == Tag.BLACK_ELO;
    return number < 0 || (isRating && number > MAX_RATING) ? 0 : number;
  }

  /** Programs write 0 or -1 for no rating. */
  public boolean isImpossibleRating(Tag tag) {
    int index = indexOf(tag);
    if (index == ABSENT
        || (valueEnd(index) - valueStart(index) == 4
            && text[valueStart(index)] >= '0'
            && text[valueStart(index)] <= '3')) {
      return false;
    }
    int number = signedNumber(tag);
    return number < -1 || number > MAX_RATING;
  }

  public boolean isImpossibleDate(Tag tag) {
    return DateParser.isImpossible(dateReading(tag));
  }

  /** Whether {@link #date} has only the year because day and month could be either way round. */
  public boolean hasAmbiguousDate() {
    return DateParser.isAmbiguous(dateReading(Tag.DATE)) && !GameDate.isComplete(date());
  }

  /** Says how to read a date such as {@code 04/10/2025}; null if nothing tells. */
  public void setDateOrder(@Nullable DateOrder order) {
    dateOrder = order;
  }

  private int signedNumber(Tag tag) {
    if (!has(tag)) {
      return 0;
    }
    int number = 0;
    int sign = 1;
    int index = indexOf(tag);
    for (int at = valueStart(index); at < valueEnd(index); at++) {
      if (Ascii.isDigit(text[at])) {
        number = Math.min(number, MAX_NUMBER / 10) * 10 + text[at] - '0';
      } else if (text[at] == '-' && at == valueStart(index)) {
        sign = -1;
      } else if (text[at] != ' ') {
        return 0;
      }
    }
    return sign * number;
  }

  /** The {@link GameDate} of the Date tag, or of UTCDate where that says more. */
  public int date() {
    int date = date(Tag.DATE);
    if (GameDate.isComplete(date)) {
      return date;
    }
    int utc = date(Tag.UTC_DATE);
    return GameDate.isComplete(utc) || date == GameDate.UNKNOWN ? utc : date;
  }

  /** The array that {@link #valueStart} and {@link #valueEnd} point into: raw, undecoded bytes. */
  public byte[] bytes() {
    return text;
  }

  public int valueStart(int index) {
    return field(index, VALUE_START);
  }

  public int valueEnd(int index) {
    return field(index, VALUE_END);
  }

  /** Whether a value is written with just these ASCII characters. */
  public boolean spells(int index, String ascii) {
    int start = valueStart(index);
    boolean isSame = valueEnd(index) - start == ascii.length();
    for (int at = 0; isSame && at < ascii.length(); at++) {
      isSame = text[start + at] == ascii.charAt(at);
    }
    return isSame;
  }

  public void clear(byte[] text) {
    this.text = text;
    size = 0;
    present = 0;
    hasEscapes = false;
    decoder = gameDecoder;
  }

  /** Takes tags that are not written as such in the game's text. */
  public void replaceWith(Map<Tag, String> values) {
    Utf8Buffer bytes = new Utf8Buffer();
    clear(text);
    values.forEach(
        (tag, value) -> {
          int start = bytes.length();
          bytes.append(value);
          add(tag, 0, 0, start, bytes.length());
          bytes.append("\n");
        });
    text = Arrays.copyOf(bytes.array(), bytes.length() + MoveParser.PADDING);
    decoder = new TextDecoder(UTF_8);
    hasEscapes = has(Tag.FEN);
  }

  /** Whether the tags that say who played, when and with what result are all there. */
  public boolean hasNamesDateAndResult() {
    return has(Tag.WHITE) && has(Tag.BLACK) && has(Tag.DATE) && has(Tag.RESULT);
  }

  /** Makes a tag of an unknown name a known one. */
  public void rename(int index, Tag tag) {
    fields[index * FIELDS + ORDINAL] = tag.ordinal();
    present |= 1 << tag.ordinal();
    indexOfKnown[tag.ordinal()] = index;
  }

  public void add(@Nullable Tag tag, int nameStart, int nameEnd, int valueStart, int valueEnd) {
    int base = size * FIELDS;
    if (base == fields.length) {
      fields = Arrays.copyOf(fields, 2 * base);
    }
    fields[base + NAME_START] = nameStart;
    fields[base + NAME_END] = nameEnd;
    fields[base + VALUE_START] = valueStart;
    fields[base + VALUE_END] = valueEnd;
    fields[base + ORDINAL] = tag == null ? ABSENT : tag.ordinal();
    if (tag != null) {
      present |= 1 << tag.ordinal();
      indexOfKnown[tag.ordinal()] = size;
    }
    size++;
  }

  public void keepThoseBefore(int end) {
    int all = size;
    size = 0;
    present = 0;
    for (int index = 0; index < all && valueEnd(index) <= end; index++) {
      add(
          tag(index),
          field(index, NAME_START),
          field(index, NAME_END),
          valueStart(index),
          valueEnd(index));
    }
  }

  public void noteEscape() {
    hasEscapes = true;
  }

  /** The {@link GameDate} of one tag. */
  public int date(Tag tag) {
    return DateParser.date(dateReading(tag));
  }

  private int dateReading(Tag tag) {
    int index = indexOf(tag);
    LastDate last = tag == Tag.EVENT_DATE ? lastEventDate : lastGameDate;
    return index == ABSENT
        ? GameDate.UNKNOWN
        : last.parse(text, valueStart(index), valueEnd(index), decoder, dateOrder);
  }

  private int field(int index, int field) {
    return fields[index * FIELDS + field];
  }

  /** Joiners stay, since some scripts spell with them. */
  private static String withoutInvisible(String value) {
    StringBuilder visible = new StringBuilder(value.length());
    for (int index = 0; index < value.length(); index++) {
      char character = value.charAt(index);
      boolean isJoiner = character == '\u200c' || character == '\u200d';
      if (isJoiner || Character.getType(character) != Character.FORMAT) {
        visible.append(character);
      }
    }
    return visible.toString();
  }

  /** Only a quote and a backslash can be escaped, so a Windows path keeps its backslashes. */
  private static String unescape(String value) {
    StringBuilder plain = new StringBuilder(value.length());
    int at = 0;
    while (at < value.length()) {
      if (value.startsWith("\\\"", at) || value.startsWith("\\\\", at)) {
        at++;
      }
      plain.append(value.charAt(at++));
    }
    return plain.toString().replace("\r\n", " ").replace('\n', ' ').replace('\r', ' ');
  }
}
