package escaque.report.tally;

import escaque.report.figures.Numbers;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** How a group of games came out, from one side. */
public final class Outcomes implements Serializable {
  /** With fewer finished games than this, a score is not ranked. */
  public static final int ENOUGH_TO_RANK = 10;

  /** An outcome is the side's half-points, or this for a game with no result. */
  public static final int UNFINISHED = 3;

  private static final long serialVersionUID = 1L;
  private static final double Z_95 = 1.959964;
  private static final int MAX_GAP = 3000;

  /** Expected scores are added in billionths, since a sum of doubles depends on its order. */
  private static final long UNIT = 1_000_000_000;

  private static final int[] EXPECTED = new int[2 * MAX_GAP + 1];

  static {
    for (int gap = -MAX_GAP; gap <= MAX_GAP; gap++) {
      EXPECTED[gap + MAX_GAP] = (int) Math.round(UNIT / (1 + StrictMath.pow(10, -gap / 400.0)));
    }
  }

  private long games;
  private long wins;
  private long draws;
  private long losses;
  private long rated;
  private long ratedHalfPoints;
  private long expected;

  public void add(int outcome) {
    games++;
    wins += outcome == 2 ? 1 : 0;
    draws += outcome == 1 ? 1 : 0;
    losses += outcome == 0 ? 1 : 0;
  }

  void add(ScannedGame game) {
    int outcome = game.outcome();
    int own = game.rating(game.side());
    int other = game.rating(game.side() ^ 1);
    add(outcome);
    if (outcome != UNFINISHED && own > 0 && other > 0) {
      rated++;
      ratedHalfPoints += outcome;
      expected += EXPECTED[Math.max(-MAX_GAP, Math.min(MAX_GAP, own - other)) + MAX_GAP];
    }
  }

  public Outcomes merge(Outcomes other) {
    games += other.games;
    wins += other.wins;
    draws += other.draws;
    losses += other.losses;
    rated += other.rated;
    ratedHalfPoints += other.ratedHalfPoints;
    expected += other.expected;
    return this;
  }

  public long games() {
    return games;
  }

  long wins() {
    return wins;
  }

  long draws() {
    return draws;
  }

  long losses() {
    return losses;
  }

  long finished() {
    return wins + draws + losses;
  }

  public Object[] counts() {
    return new Object[] {wins, draws, losses};
  }

  @Nullable Double score() {
    return Numbers.percent(2 * wins + draws, 2 * finished());
  }

  /** The score with its interval, and how it compares with what the ratings predict. */
  @Nullable Object[] scores() {
    boolean hasScore = finished() > 0;
    return new @Nullable Object[] {
      score(),
      hasScore ? Numbers.rounded(100 * low()) : null,
      hasScore ? Numbers.rounded(100 * high()) : null,
      rated,
      Numbers.percent(expected, rated * UNIT),
      Numbers.percent(ratedHalfPoints * (UNIT / 2) - expected, rated * UNIT)
    };
  }

  double low() {
    return wilson(-Z_95);
  }

  double high() {
    return wilson(Z_95);
  }

  /** An end of Wilson's interval, with a draw as half a win. */
  private double wilson(double z) {
    double count = (double) finished();
    double score = (wins + draws / 2.0) / count;
    double spread = Math.sqrt(score * (1 - score) / count + z * z / (4 * count * count));
    return (score + z * z / (2 * count) + z * spread) / (1 + z * z / count);
  }
}
