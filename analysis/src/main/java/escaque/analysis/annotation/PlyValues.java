package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import java.util.Arrays;

/** A number for each move. It costs nothing in a game that gives none. */
final class PlyValues {
  private int[] values = new int[256];
  private int plies;
  private boolean hasAny;

  void clear(int plies) {
    this.plies = plies;
    hasAny = false;
  }

  boolean hasAny() {
    return hasAny;
  }

  int at(int index) {
    return hasAny ? values[index] : NONE;
  }

  /** Replaces the number of a move that has one. */
  void replace(int index, int value) {
    values[index] = value;
  }

  /** A move keeps the first number that it is given. */
  void set(int index, int value) {
    if (value != NONE && at(index) == NONE) {
      if (!hasAny) {
        values = plies > values.length ? new int[2 * plies] : values;
        Arrays.fill(values, 0, plies, NONE);
        hasAny = true;
      }
      values[index] = value;
    }
  }
}
