package escaque.export;

import java.io.Serializable;

/**
 * What became of the games that passed the filters.
 *
 * @param folded the copies of other games
 * @param leftOut the bad games, or the sound ones if only the bad were asked for
 */
public record Tally(long written, long folded, long leftOut) implements Serializable {
  static final Tally NONE = new Tally(0, 0, 0);

  public long matched() {
    return written + folded + leftOut;
  }

  Tally plus(Tally other) {
    return new Tally(written + other.written, folded + other.folded, leftOut + other.leftOut);
  }
}
