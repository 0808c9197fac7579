package escaque.report.section;

import escaque.report.counter.Counters;
import escaque.report.figures.Report;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;

/** The counters of one section, as a record. */
public interface SectionCounters extends Counters {
  /** Takes in a game that counts. */
  void add(ReportedGame game);

  /** Takes in a bad game, or a further copy of a sound one. Few sections look at these. */
  default void addLeftOut(ReportedRow row, ReportScope scope) {}

  Report.Chapter chapter(ReportContext context);
}
