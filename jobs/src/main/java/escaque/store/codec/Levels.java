package escaque.store.codec;

import escaque.text.Utf8Buffer;
import org.apache.parquet.bytes.BytesInput;

/** A page's repetition or definition levels, as runs of Parquet's run-length encoding. */
final class Levels {
  private static final int SEVEN_BITS = 0x7f;

  private final boolean isStored;
  private final Utf8Buffer runs = new Utf8Buffer();
  private int level;
  private int length;
  private int zeros;

  Levels(int highest) {
    isStored = highest > 0;
  }

  void add(int next, int times) {
    if (next != level) {
      endRun();
      level = next;
    }
    length += times;
  }

  /** How many of the page's levels are 0; of repetitions, its rows. */
  int zeros() {
    endRun();
    return zeros;
  }

  /** The page's levels, which are good until the next is added. */
  BytesInput take() {
    endRun();
    BytesInput page = BytesInput.from(runs.array(), 0, runs.length());
    runs.clear();
    zeros = 0;
    return isStored
        ? BytesInput.concat(BytesInput.fromInt((int) page.size()), page)
        : BytesInput.empty();
  }

  /** Twice the run's length, seven bits to a byte, and then its level. */
  private void endRun() {
    if (length > 0) {
      byte[] bytes = runs.reserve(Long.BYTES);
      int at = runs.length();
      int header = length << 1;
      for (; header > SEVEN_BITS; header >>>= 7) {
        bytes[at++] = (byte) (header | ~SEVEN_BITS);
      }
      bytes[at++] = (byte) header;
      bytes[at++] = (byte) level;
      runs.setLength(at);
      zeros += level == 0 ? length : 0;
      length = 0;
    }
  }
}
