package escaque.analysis;

import escaque.pgn.score.Tags;
import escaque.text.Words;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what the values of a tag mean, since a collection repeats a few of them. */
final class TagCache<T> {
  private static final int SLOT_BITS = 9;

  /** Far above any real time control or termination; it bounds the work of the parser. */
  private static final int MAX_LENGTH = 200;

  private final Function<String, @Nullable T> parser;
  private final byte[][] values = new byte[1 << SLOT_BITS][0];
  private final @Nullable Object[] meanings = new Object[1 << SLOT_BITS];

  TagCache(Function<String, @Nullable T> parser) {
    this.parser = parser;
  }

  /** The meaning of the tag at this index; none if it is absent, empty or not understood. */
  @Nullable T read(Tags tags, int index) {
    return index == Tags.ABSENT ? null : readAfter(tags, index, 0);
  }

  /** The meaning of a value without its first bytes, which end with a space. */
  @SuppressWarnings("unchecked") // Only the parser fills the array.
  @Nullable T readAfter(Tags tags, int index, int skipped) {
    byte[] text = tags.bytes();
    int from = tags.valueStart(index) + skipped;
    int to = tags.valueEnd(index);
    if (from == to || to - from > MAX_LENGTH) {
      return null;
    }
    long key = Words.prefix(Words.at(text, from), to - from) + text[to - 1];
    int slot = Words.slot(key, SLOT_BITS);
    if (!Arrays.equals(text, from, to, values[slot], 0, values[slot].length)) {
      values[slot] = Arrays.copyOfRange(text, from, to);
      meanings[slot] =
          parser.apply(skipped == 0 ? tags.value(index) : afterBlank(tags, index, from));
    }
    return (T) meanings[slot];
  }

  /** Decoding changes the length of what was skipped, but not the number of spaces in it. */
  private static String afterBlank(Tags tags, int index, int from) {
    String rest = tags.value(index);
    for (int at = tags.valueStart(index); at < from; at++) {
      rest = tags.bytes()[at] == ' ' ? rest.substring(rest.indexOf(' ') + 1) : rest;
    }
    return rest;
  }
}
