package escaque.pgn.score;

import escaque.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what {@link DateParser} last gave. A game's date is asked for several times, and its
 * neighbours mostly share it.
 */
final class LastDate {
  private static final int USUAL_LENGTH = "2025.10.04".length();

  /** The text's first and last eight bytes. No ASCII text has the first value. */
  private long head = -1;

  private long tail;
  private @Nullable DateOrder order;
  private int reading;

  int parse(byte[] text, int from, int to, TextDecoder decoder, @Nullable DateOrder wanted) {
    // Other bytes may mean other letters in the next game.
    if (to - from != USUAL_LENGTH || !Words.isAscii(text, from, to)) {
      return DateParser.parse(text, from, to, decoder, wanted);
    }
    long first = Words.at(text, from);
    long last = Words.at(text, to - Long.BYTES);
    if (first != head || last != tail || wanted != order) {
      reading = DateParser.parse(text, from, to, decoder, wanted);
      head = first;
      tail = last;
      order = wanted;
    }
    return reading;
  }
}
