package escaque.report.tally;

import escaque.analysis.mate.MatePatterns;
import escaque.report.figures.Report;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** The counters of the mates section; {@link MateTables} turns them into tables. */
final class Mates implements Tally {
  static final int PATTERNS = MatePatterns.ALL.size();

  /** The column after the patterns' counts every mate. */
  static final int ANY = PATTERNS;

  static final int EXAMPLES = 3;
  private static final int MINIATURES = 20;
  private static final long serialVersionUID = 1L;

  /** Row 1 counts the mates that the report's side gave, and row 0 those that it suffered. */
  final Counts byWinner = new Counts(2, PATTERNS + 1);

  final Counts mainNames = new Counts(1, PATTERNS);
  final Counts byRating = Scale.RATING.counts(PATTERNS + 1);
  final Counts bySpeed = Scale.SPEED.counts(PATTERNS + 1);
  final Counts pieces = Scale.PIECE.counts(1);

  /** By the mated king's square and colour. */
  final Counts squares = new Counts(64, 2);

  final Groups<Family> familyGames = new Groups<>();
  final HashMap<Family, Counts> byFamily = new HashMap<>();
  final ArrayList<Shortlist<Example>> examples = new ArrayList<>();
  final Shortlist<Miniature> miniatures = new Shortlist<>(MINIATURES);
  long miniatureCount;

  record Miniature(Example game, @Nullable Family family, int pattern, int length)
      implements Serializable {}

  Mates() {
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      examples.add(new Shortlist<>(EXAMPLES));
    }
  }

  @Override
  public void add(ScannedGame game) {
    Family family = game.family();
    if (family != null) {
      familyGames.of(family).add(game.outcome());
    }
    if (!game.isMate()) {
      return;
    }
    int loser = game.colorAt(game.plies());
    long patterns = game.matePatterns();
    int main = Long.numberOfTrailingZeros(patterns);
    count(game, ANY, family);
    for (long rest = patterns; rest != 0; rest &= rest - 1) {
      int pattern = Long.numberOfTrailingZeros(rest);
      count(game, pattern, family);
      examples
          .get(pattern)
          .offer(game, merit(game) + (pattern == main ? 1L << 61 : 0), game::example);
    }
    if (patterns != 0) {
      mainNames.add(0, main);
    }
    pieces.add(game.matingPiece(), 0);
    squares.add(game.kingSquare(), loser);
    if (game.isMiniature()) {
      miniatureCount++;
      miniatures.offer(
          game, merit(game), () -> new Miniature(game.example(), family, main, game.length()));
    }
  }

  private void count(ScannedGame game, int column, @Nullable Family family) {
    byWinner.add(game.colorAt(game.plies()) ^ game.side(), column);
    byRating.add(game.band(), column);
    bySpeed.add(game.speed(), column);
    if (family != null) {
      byFamily.computeIfAbsent(family, absent -> new Counts(1, PATTERNS + 1)).add(0, column);
    }
  }

  /** The stronger the weaker player the better, and then the shorter the game. */
  private static long merit(ScannedGame game) {
    long rating = Math.min(game.rating(0), game.rating(1));
    return (Math.min(rating, Short.MAX_VALUE) << Integer.SIZE) - game.plies();
  }

  @Override
  public void merge(Tally tally) {
    Mates other = (Mates) tally;
    byWinner.merge(other.byWinner);
    mainNames.merge(other.mainNames);
    byRating.merge(other.byRating);
    bySpeed.merge(other.bySpeed);
    pieces.merge(other.pieces);
    squares.merge(other.squares);
    familyGames.merge(other.familyGames);
    other.byFamily.forEach((family, counts) -> byFamily.merge(family, counts, Counts::merge));
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      examples.get(pattern).merge(other.examples.get(pattern));
    }
    miniatures.merge(other.miniatures);
    miniatureCount += other.miniatureCount;
  }

  @Override
  public Report.Chapter chapter(Background background) {
    return new MateTables(this, background).chapter();
  }
}
