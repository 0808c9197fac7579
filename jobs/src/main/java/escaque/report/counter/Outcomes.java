package escaque.report.counter;

import static escaque.report.figures.Numbers.percent;

import escaque.report.figures.Numbers;
import escaque.report.game.ReportedGame;
import org.jspecify.annotations.Nullable;

/** How some games came out, from one side. */
public final class Outcomes implements Counter {
  private static final long serialVersionUID = 1L;
  private static final double Z_95 = 1.959964;
  private static final int MAX_GAP = 3000;

  /** Expected scores are added in billionths, since a sum of doubles depends on its order. */
  private static final long UNIT = 1_000_000_000;

  private static final int[] EXPECTED = new int[2 * MAX_GAP + 1];

  // The counts start with the games that had each outcome.
  private static final int LOSSES = 0;
  private static final int DRAWS = 1;
  private static final int WINS = 2;
  private static final int RATED = ReportedGame.UNFINISHED + 1;
  private static final int RATED_HALF_POINTS = RATED + 1;
  private static final int EXPECTED_SUM = RATED + 2;

  static {
    for (int gap = -MAX_GAP; gap <= MAX_GAP; gap++) {
      EXPECTED[gap + MAX_GAP] = (int) Math.round(UNIT / (1 + StrictMath.pow(10, -gap / 400.0)));
    }
  }

  private final long[] counts = new long[EXPECTED_SUM + 1];

  /** Counts a game from the report's side. */
  public void add(ReportedGame game) {
    add(game, game.side());
  }

  public void add(ReportedGame game, int color) {
    int outcome = game.outcome(color);
    int own = game.rating(color);
    int other = game.rating(color ^ 1);
    counts[outcome]++;
    if (outcome != ReportedGame.UNFINISHED && own > 0 && other > 0) {
      counts[RATED]++;
      counts[RATED_HALF_POINTS] += outcome;
      counts[EXPECTED_SUM] +=
          EXPECTED[Math.max(-MAX_GAP, Math.min(MAX_GAP, own - other)) + MAX_GAP];
    }
  }

  @Override
  public void merge(Counter other) {
    long[] more = ((Outcomes) other).counts;
    for (int index = 0; index < counts.length; index++) {
      counts[index] += more[index];
    }
  }

  /** The same games from the other side. */
  public Outcomes reversed() {
    Outcomes other = new Outcomes();
    other.merge(this);
    other.counts[WINS] = losses();
    other.counts[LOSSES] = wins();
    other.counts[RATED_HALF_POINTS] = 2 * counts[RATED] - counts[RATED_HALF_POINTS];
    other.counts[EXPECTED_SUM] = UNIT * counts[RATED] - counts[EXPECTED_SUM];
    return other;
  }

  public long games() {
    return finished() + counts[ReportedGame.UNFINISHED];
  }

  public long wins() {
    return counts[WINS];
  }

  public long draws() {
    return counts[DRAWS];
  }

  public long losses() {
    return counts[LOSSES];
  }

  public long finished() {
    return wins() + draws() + losses();
  }

  public long halfPoints() {
    return 2 * wins() + draws();
  }

  /** The cells of wins, draws and losses. */
  public Object[] counts() {
    return new Object[] {wins(), draws(), losses()};
  }

  /** The cells of the score with its interval, and of how it compares with the ratings. */
  public @Nullable Object[] scores() {
    boolean hasScore = finished() > 0;
    long rated = counts[RATED];
    return new @Nullable Object[] {
      percent(halfPoints(), 2 * finished()),
      hasScore ? Numbers.rounded(100 * low()) : null,
      hasScore ? Numbers.rounded(100 * high()) : null,
      rated,
      percent(counts[EXPECTED_SUM], rated * UNIT),
      percent(counts[RATED_HALF_POINTS] * (UNIT / 2) - counts[EXPECTED_SUM], rated * UNIT)
    };
  }

  /** Points for each finished game, from 0 to 1. */
  public double score() {
    return halfPoints() / (2.0 * finished());
  }

  public double low() {
    return wilson(-Z_95);
  }

  public double high() {
    return wilson(Z_95);
  }

  /** An end of Wilson's interval, with a draw as half a win. */
  private double wilson(double z) {
    double count = (double) finished();
    double spread = Math.sqrt(score() * (1 - score()) / count + z * z / (4 * count * count));
    return (score() + z * z / (2 * count) + z * spread) / (1 + z * z / count);
  }
}
