package escaque.report.explorer;

import java.io.Serializable;

/**
 * Some of the counted games; which ones depends only on their places in the database.
 *
 * @param part about how large a part of them
 */
public record Sample(double part) implements Serializable {
  /** How many games are sampled. */
  public static final int GAMES = 25_000;

  public static Sample among(long counted) {
    return new Sample((double) GAMES / Math.max(1, counted));
  }

  public boolean includes(long id) {
    return (int) ((id * Key.GOLDEN_RATIO) >>> 33) <= part * Integer.MAX_VALUE;
  }
}
