package escaque.report;

import escaque.analysis.tactics.Tactics;
import escaque.report.counter.Sum;
import escaque.report.explorer.ExplorerPositions;
import escaque.report.explorer.ExplorerWalk;
import escaque.report.figures.Section;
import escaque.report.game.PlayedMoves;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;
import escaque.report.mates.TrapGames;
import escaque.report.section.SectionCounters;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.store.rows.Slice;
import java.io.IOException;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One task's pass over its games, which hands each to every section. */
final class GameCounter {
  private static final int GAMES_IN_STEP = 1024;

  private final ReportScope scope;
  private final ReportCounters counters;
  private final SectionCounters[] sections;
  private final PlayedMoves played;
  private final @Nullable ExplorerWalk explorer;
  private final TrapGames traps;
  private final boolean wantsTraps;

  GameCounter(ReportScope scope, Set<Section> chosen, ExplorerPositions positions, int partitions) {
    this.scope = scope;
    counters = new ReportCounters(chosen, positions);
    sections =
        chosen.stream().sorted().map(counters.sections()::at).toArray(SectionCounters[]::new);
    played = new PlayedMoves(chosen.contains(Section.TACTICS) ? new Tactics() : null);
    explorer =
        chosen.contains(Section.OPENINGS) ? new ExplorerWalk(positions, counters.explorer()) : null;
    traps = new TrapGames(partitions);
    wantsTraps = chosen.contains(Section.MATES);
  }

  void read(Selection selection, Slice slice, LongConsumer progress) throws IOException {
    try (SelectedRows selected = selection.open(slice)) {
      ReportedGame game = new ReportedGame(selected.rows(), played, scope);
      long counted = 0;
      while (selected.next()) {
        if (selected.counts()) {
          game.load(selected.side());
          count(game);
          if (++counted % GAMES_IN_STEP == 0) {
            progress.accept(GAMES_IN_STEP);
          }
        } else {
          leaveOut(game);
        }
      }
      progress.accept(counted % GAMES_IN_STEP);
    }
  }

  ReportCounters counters() {
    return counters;
  }

  TrapGames traps() {
    return traps;
  }

  private void count(ReportedGame game) throws IOException {
    counters.games().add(game, 0);
    for (SectionCounters section : sections) {
      section.add(game);
    }
    if (explorer != null) {
      explorer.follow(game);
    }
    if (wantsTraps) {
      traps.add(game);
    }
  }

  private void leaveOut(ReportedRow row) {
    counters.leftOut().of(row.status(), Sum::new).add(1);
    for (SectionCounters section : sections) {
      section.addLeftOut(row, scope);
    }
  }
}
