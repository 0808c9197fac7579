package escaque.report;

import escaque.problem.Status;
import escaque.report.annotations.AnnotationCounters;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Counters;
import escaque.report.counter.Sum;
import escaque.report.endgames.EndgameCounters;
import escaque.report.event.EventCounters;
import escaque.report.explorer.ExplorerCounters;
import escaque.report.explorer.ExplorerPositions;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Section;
import escaque.report.game.ReportScope;
import escaque.report.matches.MatchCounters;
import escaque.report.mates.MateCounters;
import escaque.report.mates.Traps;
import escaque.report.openings.OpeningCounters;
import escaque.report.overview.OverviewCounters;
import escaque.report.player.PlayerCounters;
import escaque.report.quality.QualityCounters;
import escaque.report.section.SectionCounters;
import escaque.report.tactics.MotifCounters;
import java.util.Set;

/**
 * All that the tasks of a report count.
 *
 * @param leftOut games by status; the sound ones among them are copies
 */
record ReportCounters(
    CounterMap<Section, SectionCounters> sections,
    ExplorerCounters explorer,
    Traps traps,
    Sum counted,
    CounterMap<Status, Sum> leftOut)
    implements Counters {

  ReportCounters(ReportScope scope, Set<Section> chosen, ExplorerPositions positions) {
    this(
        new CounterMap<>(),
        new ExplorerCounters(positions),
        new Traps(),
        new Sum(),
        new CounterMap<>());
    chosen.forEach(section -> sections.of(section, () -> countersOf(section, scope)));
  }

  GameTotals totals() {
    return new GameTotals(
        counted.value(),
        leftOut(Status.VALID) + leftOut(Status.SUSPECT),
        leftOut(Status.ILLEGAL),
        leftOut(Status.CORRUPT),
        leftOut(Status.UNSUPPORTED));
  }

  private long leftOut(Status status) {
    return leftOut.atOr(status, Sum::new).value();
  }

  private static SectionCounters countersOf(Section section, ReportScope scope) {
    return switch (section) {
      case OVERVIEW -> new OverviewCounters();
      case PLAYER -> new PlayerCounters();
      case EVENT -> new EventCounters();
      case SEARCH -> new MatchCounters(scope);
      case OPENINGS -> new OpeningCounters();
      case MATES -> new MateCounters();
      case ANNOTATIONS -> new AnnotationCounters();
      case TACTICS -> new MotifCounters();
      case ENDGAMES -> new EndgameCounters();
      case QUALITY -> new QualityCounters();
    };
  }
}
