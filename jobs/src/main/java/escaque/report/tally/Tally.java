package escaque.report.tally;

import escaque.report.figures.Report;
import java.io.Serializable;

/** The counters of one section. */
interface Tally extends Serializable {
  void add(ScannedGame game);

  /** Takes in another tally of the same class. */
  void merge(Tally other);

  Report.Chapter chapter(Background background);
}
