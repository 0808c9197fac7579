package escaque.store.rows;

import java.io.Serializable;

/** The least and the greatest of some numbers. If there are none, the least is the greater. */
public record Bounds(int min, int max) implements Serializable {
  public static final Bounds NONE = new Bounds(Integer.MAX_VALUE, Integer.MIN_VALUE);

  /** Whether any of the numbers may lie from one to another, both included. */
  public boolean overlaps(int low, int high) {
    return min <= max && min <= high && max >= low;
  }

  Bounds with(int number) {
    return number >= min && number <= max
        ? this
        : new Bounds(Math.min(min, number), Math.max(max, number));
  }
}
