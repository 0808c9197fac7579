package escaque.store.cells;

import escaque.pgn.Game;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.store.codec.Cell;
import escaque.store.schema.TagColumns;
import escaque.text.Utf8Buffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A game's tags as cells, such that every name, value and their order can be recovered. */
final class TagCells {
  private static final int NO_NUMBER = Integer.MIN_VALUE;
  private static final int MAX_DIGITS = 9;

  private final Utf8Buffer names = new Utf8Buffer();
  private @Nullable Tag[] named = new Tag[0];
  private int[] others = new int[0];

  void text(Tags tags, Tag tag, Cell cell) {
    if (tags.has(tag)) {
      text(tags, tags.indexOf(tag), cell);
    } else {
      cell.none();
    }
  }

  void ratingChange(Tags tags, Tag tag, Cell cell) {
    cell.integerUnless(
        NO_NUMBER, tags.has(tag) ? signedNumber(tags, tags.indexOf(tag)) : NO_NUMBER);
  }

  /** Nearly every game has the same names as the one before it. */
  void names(Tags tags, Cell cell) {
    if (!hasSameKnownNames(tags)) {
      names.clear();
      named = new Tag[tags.size()];
      for (int index = 0; index < tags.size(); index++) {
        named[index] = tags.tag(index);
        names.append(index == 0 ? "" : " ").append(tags.name(index));
      }
    }
    cell.bytes(names.array(), 0, names.length());
  }

  void others(Game game, Cell cell) {
    Tags tags = game.tags();
    if (others.length < tags.size()) {
      others = Arrays.copyOf(others, 2 * tags.size());
    }
    int count = 0;
    for (int index = 0; index < tags.size(); index++) {
      if (!isKeptByItsColumn(game, index)) {
        others[count++] = index;
      }
    }
    cell.list(count);
    for (int other = 0; other < count; other++) {
      cell.text(tags.name(others[other]));
      text(tags, others[other], cell);
    }
  }

  private void text(Tags tags, int index, Cell cell) {
    if (tags.isVerbatim(index)) {
      cell.bytes(tags.bytes(), tags.valueStart(index), tags.valueEnd(index));
    } else {
      cell.text(tags.value(index));
    }
  }

  private boolean hasSameKnownNames(Tags tags) {
    boolean isSame = named.length == tags.size();
    for (int index = 0; isSame && index < named.length; index++) {
      isSame = named[index] != null && named[index] == tags.tag(index);
    }
    return isSame;
  }

  private static boolean isKeptByItsColumn(Game game, int index) {
    Tags tags = game.tags();
    Tag tag = tags.tag(index);
    if (tag == null || tags.indexOf(tag) != index) {
      return false;
    }
    return switch (tag) {
      case RESULT -> tags.spells(index, game.result().marker());
      case WHITE_ELO, BLACK_ELO -> plainNumber(tags, tags.valueStart(index), index) > 0;
      case WHITE_RATING_DIFF, BLACK_RATING_DIFF ->
          signedNumber(tags, index) != NO_NUMBER && !tags.spells(index, "-0");
      default -> TagColumns.of(tag) != null;
    };
  }

  private static int signedNumber(Tags tags, int index) {
    int start = tags.valueStart(index);
    byte sign = tags.bytes()[start];
    int size = sign == '+' || sign == '-' ? plainNumber(tags, start + 1, index) : NO_NUMBER;
    return sign == '-' && size != NO_NUMBER ? -size : size;
  }

  /** The rest of a value, if it is a number exactly as one would be printed. */
  private static int plainNumber(Tags tags, int from, int index) {
    byte[] text = tags.bytes();
    int digits = tags.valueEnd(index) - from;
    if (digits < 1 || digits > MAX_DIGITS || (digits > 1 && text[from] == '0')) {
      return NO_NUMBER;
    }
    int number = 0;
    for (int at = from; at < from + digits; at++) {
      if (text[at] < '0' || text[at] > '9') {
        return NO_NUMBER;
      }
      number = 10 * number + text[at] - '0';
    }
    return number;
  }
}
