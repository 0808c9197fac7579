package escaque.report.tactics;

import escaque.analysis.tactics.Motif;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterArray;
import escaque.report.counter.GameList;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import java.util.List;

/**
 * The counters of the tactics section. The columns of its grids are the {@link Motif}s, and then
 * one for every move. In a player's report, only {@code byOpponents} counts the opponents' moves.
 *
 * @param byRating by the mover's rating
 * @param games by motif, each at the first move that has it
 */
public record MotifCounters(
    CountGrid byRating, CountGrid byColor, CountGrid byOpponents, CounterArray<GameList> games)
    implements SectionCounters {
  static final int ANY = Motif.ALL.size();

  public MotifCounters() {
    this(
        new CountGrid(Scale.RATING, ANY + 1),
        new CountGrid(2, ANY + 1),
        new CountGrid(1, ANY + 1),
        new CounterArray<>());
  }

  @Override
  public void add(ReportedGame game) {
    int plies = game.plies();
    int[] motifs = game.played().motifs(plies);
    for (int first = 0; first < 2; first++) {
      addSide(game, motifs, first);
    }
    int seen = 0;
    int step = game.scope().isForPlayer() ? 2 : 1;
    for (int index = game.party(game.colorAt(0)); index < plies; index += step) {
      for (int fresh = motifs[index] & ~seen; fresh != 0; fresh &= fresh - 1) {
        games.of(Integer.numberOfTrailingZeros(fresh), GameList::new).add(game, index + 1);
      }
      seen |= motifs[index];
    }
  }

  /** Counts every other half-move, from this index. */
  private void addSide(ReportedGame game, int[] motifs, int first) {
    int[] counts = MotifSums.ofEveryOther(motifs, first, game.plies(), ANY + 1);
    counts[ANY] = (game.plies() + 1 - first) / 2;
    int mover = game.colorAt(first);
    if (game.party(mover) == ReportedGame.OWN) {
      byRating.add(Scale.band(game.rating(mover)), counts);
      byColor.add(mover, counts);
    } else {
      byOpponents.add(0, counts);
    }
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    List<Table> tables = new MotifTables(this, context).all();
    return new Report.Chapter(
        Section.TACTICS, tables, byRating.sum() == 0 ? Scale.COLOR.absence() : null);
  }
}
