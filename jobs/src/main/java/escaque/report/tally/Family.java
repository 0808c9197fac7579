package escaque.report.tally;

import java.io.Serializable;
import java.util.Comparator;

/**
 * A family of openings as one table names it.
 *
 * @param side the colour from whose side results are given
 */
record Family(String name, int side, String naming) implements Serializable {
  static final Comparator<Family> ORDER =
      Comparator.comparing(Family::name).thenComparing(Family::side).thenComparing(Family::naming);
}
