package escaque.export;

import java.io.Serializable;

/**
 * What became of the games that passed the filters.
 *
 * @param folded the copies of other games
 * @param leftOut the bad games, or the sound ones if only the bad were asked for
 */
public record ExportCounts(long written, long folded, long leftOut) implements Serializable {
  static final ExportCounts NONE = new ExportCounts(0, 0, 0);

  public long matched() {
    return written + folded + leftOut;
  }

  ExportCounts plus(ExportCounts other) {
    return new ExportCounts(
        written + other.written, folded + other.folded, leftOut + other.leftOut);
  }
}
