package escaque.report.counter;

import escaque.report.game.Dates;
import escaque.report.game.Period;
import java.util.Collections;
import java.util.Comparator;
import java.util.Set;

/** When games were played, which decides whether a trend goes by month or by year. */
public record Timeline(CounterMap<Integer, Sum> months, CounterMap<Integer, Sum> years)
    implements Counters {
  /** One game in this many, at each end, may be mistyped or stray without lengthening the span. */
  private static final int STRAYS = 100;

  public Timeline() {
    this(new CounterMap<>(), new CounterMap<>());
  }

  /** See {@link Dates}. */
  public void add(int date) {
    if (Dates.year(date) != Dates.UNKNOWN) {
      years.of(Dates.year(date), Sum::new).add(1);
    }
    if (Dates.monthIndex(date) != Dates.UNKNOWN) {
      months.of(Dates.monthIndex(date), Sum::new).add(1);
    }
  }

  /** By month if the games span at most this many, and nine in ten of the dates give a month. */
  public Period period(int mostMonths) {
    long withMonth = months.total(new Sum()).value();
    boolean hasMonths = withMonth > 0 && 10 * withMonth >= 9 * years.total(new Sum()).value();
    return hasMonths && span() <= mostMonths ? Period.MONTH : Period.YEAR;
  }

  /** True also if no game has a date. A season may run over the new year, if months show it. */
  public boolean isWithinAYear() {
    Set<Integer> known = years.keys();
    boolean eachHasMonths =
        months.keys().stream().map(month -> month / 12).distinct().count() == known.size();
    return known.size() <= 1
        || (Collections.max(known) - Collections.min(known) == 1 && eachHasMonths && span() <= 12);
  }

  /** In months, without the strays; 0 if no game has a month. */
  private int span() {
    long strays = months.total(new Sum()).value() / STRAYS;
    return months.keys().isEmpty()
        ? 0
        : end(Comparator.reverseOrder(), strays) - end(Comparator.naturalOrder(), strays) + 1;
  }

  private int end(Comparator<Integer> inwards, long strays) {
    long passed = 0;
    for (int month : months.keys(inwards)) {
      passed += months.at(month).value();
      if (passed > strays) {
        return month;
      }
    }
    throw new IllegalStateException("all " + passed + " games are strays");
  }
}
