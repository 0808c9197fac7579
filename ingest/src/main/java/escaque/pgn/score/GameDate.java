package escaque.pgn.score;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.text.Ascii;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.List;
import java.util.Locale;

/** A date whose parts may be unknown, as the int YYYYMMDD with zero for each unknown part. */
public final class GameDate {
  public static final int UNKNOWN = 0;

  private static final List<String> MONTHS =
      List.of(
          "jan ene", "feb", "mar", "apr abr", "may", "jun", "jul", "aug ago", "sep set", "oct",
          "nov", "dec dic");

  private GameDate() {}

  public static int year(int date) {
    return date / 10_000;
  }

  public static int month(int date) {
    return date / 100 % 100;
  }

  public static int day(int date) {
    return date % 100;
  }

  public static boolean isComplete(int date) {
    return day(date) != 0;
  }

  /** Days since 1970 of a complete date. */
  public static int epochDay(int date) {
    return (int) LocalDate.of(year(date), month(date), day(date)).toEpochDay();
  }

  public static int parse(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return parse(bytes, 0, bytes.length);
  }

  /**
   * Reads year-first and day-first dates with any separator, and months named in English or
   * Spanish. {@code 01/02/2024} is two dates, so it gives only the year.
   */
  static int parse(byte[] text, int from, int to) {
    int year = 0;
    int namedMonth = 0;
    int first = 0;
    int second = 0;
    int others = 0;
    boolean yearFirst = false;
    boolean dotted = false;
    int at = from;
    while (at < to && (year == 0 || others + Integer.signum(namedMonth) < 2)) {
      int start = at;
      int number = 0;
      while (at < to && at - start < 9 && (Ascii.isDigit(text[at]) || text[at] == '?')) {
        number = text[at] == '?' || number < 0 ? -1 : number * 10 + text[at] - '0';
        at++;
      }
      if (at - start == 8 && year == 0) {
        return number < 0 ? UNKNOWN : of(year(number), month(number), day(number));
      } else if (at - start == 4 && year == 0) {
        year = number > 0 ? number : -1;
        yearFirst = others == 0;
      } else if (at > start) {
        first = others == 0 ? number : first;
        second = others++ == 1 ? number : second;
      } else if (Ascii.isLetter(text[at])) {
        while (at < to && Ascii.isLetter(text[at])) {
          at++;
        }
        namedMonth = Math.max(namedMonth, monthNamed(text, start, at));
      } else {
        dotted |= text[at++] == '.';
      }
    }
    if (namedMonth != 0) {
      return of(year, namedMonth, first);
    }
    if (yearFirst || others == 1 || second > 12) {
      return of(year, first, second);
    }
    return dotted || first > 12 || first == second ? of(year, second, first) : of(year, 0, 0);
  }

  private static int monthNamed(byte[] text, int from, int to) {
    if (to - from < 3) {
      return 0;
    }
    String start = new String(text, from, 3, ISO_8859_1).toLowerCase(Locale.ROOT);
    for (int month = 1; month <= MONTHS.size(); month++) {
      if (MONTHS.get(month - 1).contains(start)) {
        return month;
      }
    }
    return 0;
  }

  private static int of(int year, int month, int day) {
    if (year <= 0) {
      return UNKNOWN;
    }
    if (month < 1 || month > 12) {
      return year * 10_000;
    }
    boolean exists = day >= 1 && day <= Month.of(month).length(Year.isLeap(year));
    return year * 10_000 + month * 100 + (exists ? day : 0);
  }
}
