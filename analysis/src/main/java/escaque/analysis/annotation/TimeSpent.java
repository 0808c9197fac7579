package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.analysis.TimeControl;
import org.jspecify.annotations.Nullable;

/** How long a move took, from the clocks. */
public final class TimeSpent {
  private TimeSpent() {}

  /**
   * Milliseconds, or {@link Annotations#NONE} where the clocks cannot tell: on a player's first
   * move, with no known increment, and when time was added.
   *
   * @param clocks milliseconds left after each move, or {@link Annotations#NONE}
   * @param index the move, from 0
   */
  public static int of(int[] clocks, int index, @Nullable TimeControl control) {
    if (control == null || index < 2 || clocks[index] == NONE || clocks[index - 2] == NONE) {
      return NONE;
    }
    // In a Lichess arena a player may give up half the time and all the increment.
    boolean isBerserk = 2L * clocks[index & 1] == control.initialMillis();
    boolean keepsIncrement = !isBerserk || control.initialMillis() == 0;
    long increment = keepsIncrement ? control.incrementMillis() : 0;
    long spent = increment + clocks[index - 2] - clocks[index];
    boolean endsPeriod = control.moves() > 0 && index / 2 + 1 == control.moves();
    return spent < 0 || spent > Integer.MAX_VALUE || endsPeriod ? NONE : (int) spent;
  }
}
