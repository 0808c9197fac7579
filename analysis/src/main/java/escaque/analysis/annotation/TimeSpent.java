package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.analysis.TimeControl;
import org.jspecify.annotations.Nullable;

/** How long a move took, from the clocks. A time that the score itself states comes before this. */
public final class TimeSpent {
  private TimeSpent() {}

  /**
   * Milliseconds, or {@link Annotations#NONE} where the clocks cannot tell: on a player's first
   * move, with no known increment, and when time was added.
   *
   * @param clocks milliseconds left after each move, or {@link Annotations#NONE}
   * @param index the move, from 0
   * @param control the game's tag, as {@link TimeControl#parse} reads it
   */
  public static int of(int[] clocks, int index, @Nullable TimeControl control) {
    if (control == null || index < 2 || clocks[index] == NONE || clocks[index - 2] == NONE) {
      return NONE;
    }
    // In a Lichess arena a player may give up half the time and all the increment.
    boolean isBerserk =
        control.initial() > 0 && 2.0 * clocks[index & 1] == 1000 * control.initial();
    long increment = isBerserk ? 0 : Math.round(1000 * control.increment());
    long spent = increment + clocks[index - 2] - clocks[index];
    boolean endsPeriod = control.moves() > 0 && (index / 2 + 1) % control.moves() == 0;
    return spent < 0 || spent > Integer.MAX_VALUE || endsPeriod ? NONE : (int) spent;
  }
}
