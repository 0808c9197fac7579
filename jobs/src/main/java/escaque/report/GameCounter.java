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
  private final LongConsumer progress;

  GameCounter(
      ReportScope scope,
      Set<Section> chosen,
      ExplorerPositions positions,
      int partitions,
      LongConsumer progress) {
    this.progress = progress;
    this.scope = scope;
    counters = new ReportCounters(scope, chosen, positions);
    sections =
        chosen.stream().sorted().map(counters.sections()::at).toArray(SectionCounters[]::new);
    played = new PlayedMoves(chosen.contains(Section.TACTICS) ? new Tactics() : null);
    explorer =
        chosen.contains(Section.OPENINGS) ? new ExplorerWalk(positions, counters.explorer()) : null;
    traps = new TrapGames(partitions);
    wantsTraps = chosen.contains(Section.MATES);
  }

  ChosenGames.RowAction actionOn(SelectedRows selected) {
    ReportedGame game = new ReportedGame(selected, played, scope);
    return () -> {
      if (selected.counts()) {
        count(game.load());
      } else {
        leaveOut(game);
      }
    };
  }

  ReportCounters finish() {
    progress.accept(counters.counted().value() % GAMES_IN_STEP);
    return counters;
  }

  TrapGames traps() {
    return traps;
  }

  private void count(ReportedGame game) throws IOException {
    counters.counted().add(1);
    if (counters.counted().value() % GAMES_IN_STEP == 0) {
      progress.accept(GAMES_IN_STEP);
    }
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
