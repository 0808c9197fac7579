package escaque.pgn.prose;

import escaque.pgn.score.Tag;
import java.util.EnumMap;
import java.util.Map;

/** What one line of a heading says. */
final class LineFacts {
  final Map<Tag, String> tags = new EnumMap<>(Tag.class);

  /** False if some of the line is not understood, so that its text must be kept. */
  boolean isWhole = true;

  /** Whether a word in it shows that it is not English. */
  boolean isForeign;

  /** A second, different value for a tag is not understood. */
  void put(Tag tag, String value) {
    String earlier = tags.putIfAbsent(tag, value);
    isWhole &= earlier == null || earlier.equals(value);
  }

  void addAll(LineFacts other) {
    other.tags.forEach(this::put);
    isWhole &= other.isWhole;
    isForeign |= other.isForeign;
  }
}
