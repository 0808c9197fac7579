package escaque.store.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.score.GameDate;
import escaque.pgn.score.Tag;
import escaque.pgn.write.PgnWriter;
import escaque.store.codec.Shape.Kind;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.store.schema.TagColumns;
import escaque.text.Utf8Buffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a row's tags together again, with the names, order and text that they were read with. */
final class StoredTags {
  /** A tag's name, and the column that holds its value unless the list of other tags does. */
  private static final class Slot {
    final byte[] name;
    final @Nullable Values values;
    final boolean isNumber;
    final boolean isSigned;
    final boolean isDate;

    Slot(String name, @Nullable Column column, Rows rows) {
      this.name = name.getBytes(UTF_8);
      values = column == null ? null : rows.values(column);
      isNumber = column != null && column.shape().fields().get(0).kind() == Kind.INT;
      isDate = column == Column.DATE_TAG;
      isSigned = column == Column.WHITE_RATING_DIFF || column == Column.BLACK_RATING_DIFF;
    }
  }

  private final Values names;
  private final Values otherNames;
  private final Values otherValues;
  private final Map<String, Slot> known = new HashMap<>();
  private final Rows rows;
  private final Utf8Buffer text = new Utf8Buffer();
  private byte[] slotNames = new byte[0];

  /** By the place in {@link #slotNames} at which a word starts. */
  private Slot[] slots = new Slot[0];

  StoredTags(Rows rows) {
    this.rows = rows;
    names = rows.values(Column.TAG_NAMES);
    otherNames = rows.values(Column.OTHER_TAGS, 0);
    otherValues = rows.values(Column.OTHER_TAGS, 1);
    for (Tag tag : Tag.values()) {
      known.put(tag.pgnName(), new Slot(tag.pgnName(), TagColumns.of(tag), rows));
    }
  }

  void write(PgnWriter pgn) {
    readNames();
    boolean hasOther = otherNames.firstEntry();
    for (int at = 0; at < slotNames.length; ) {
      Slot slot = slots[at];
      byte[] name = slot.name;
      if (hasOther && isNamedAt(at, otherNames.into(text))) {
        // A name may have spaces in it, as `Black Club` does.
        name = text.length() == name.length ? name : text.toByteArray();
        otherValues.into(text);
        hasOther = otherNames.nextEntry();
      } else if (slot.values != null && slot.isNumber) {
        number(slot.values.integer(), slot);
      } else if (slot.values != null) {
        slot.values.into(text);
        if (slot.isDate && !isYearFirst()) {
          settleDate();
        }
      } else {
        throw new IllegalStateException("no value for the tag " + new String(name, UTF_8));
      }
      pgn.tag(name, text.array(), 0, text.length());
      at += name.length + 1;
    }
  }

  /** Most games have the same names as the one before. */
  private void readNames() {
    if (names.into(text).length() != slotNames.length || !isNamedAt(0, text)) {
      slotNames = text.toByteArray();
      slots = new Slot[slotNames.length + 1];
      int at = 0;
      for (String word : text.toString().split(" ", -1)) {
        Slot slot = known.get(word);
        slots[at] = slot != null ? slot : new Slot(word, null, rows);
        at += slots[at].name.length + 1;
      }
    }
  }

  /** Whether the row's names go on from this place with these whole words. */
  private boolean isNamedAt(int at, Utf8Buffer words) {
    int end = at + words.length();
    return (end == slotNames.length || (end < slotNames.length && slotNames[end] == ' '))
        && Arrays.equals(words.array(), 0, words.length(), slotNames, at, end);
  }

  private boolean isYearFirst() {
    return text.length() > 4 && text.array()[4] == '.' && text.array()[2] != '.';
  }

  /** The import knew which of {@code 04/10/2025} is the day; a reader of the export would not. */
  private void settleDate() {
    Values date = rows.values(Column.DATE);
    if (!date.isNull()
        && rows.values(Column.UTC_DATE).isNull()
        && !GameDate.isComplete(GameDate.parse(text.toString()))) {
      text.clear();
      text.append(LocalDate.ofEpochDay(date.integer()).toString().replace('-', '.'));
    }
  }

  private void number(int number, Slot slot) {
    text.clear();
    if (slot.isSigned) {
      text.appendAscii(number < 0 ? '-' : '+');
    }
    text.appendNumber(Math.abs(number));
  }
}
