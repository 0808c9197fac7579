package escaque.report.game;

import escaque.pgn.score.GameDate;
import escaque.store.codec.Values;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A date as the int {@code yyyymmdd}, with zeros for what is not known, so later is larger. */
public final class Dates {
  public static final int UNKNOWN = GameDate.UNKNOWN;

  private Dates() {}

  public static int of(int year, int month, int day) {
    return (year * 100 + month) * 100 + day;
  }

  public static int year(int date) {
    return GameDate.year(date);
  }

  /** Months counted from January of the year 0, or {@link #UNKNOWN}. */
  public static int monthIndex(int date) {
    int month = GameDate.month(date);
    return month == 0 || year(date) == 0 ? UNKNOWN : 12 * year(date) + month - 1;
  }

  /** As much as is known, as in {@code 2024-03-17} or {@code 2024}. */
  public static @Nullable String text(int date) {
    if (year(date) == 0) {
      return null;
    }
    String text = String.valueOf(year(date));
    for (int part : new int[] {GameDate.month(date), GameDate.day(date)}) {
      text += part == 0 ? "" : (part < 10 ? "-0" : "-") + part;
    }
    return text;
  }

  /** The date of the current row. */
  public static int of(Values years, Values months, Values days) {
    int day = days.isNull() ? 0 : LocalDate.ofEpochDay(days.integer()).getDayOfMonth();
    return years.isNull() ? UNKNOWN : of(years.integer(), months.integerOr(0), day);
  }
}
