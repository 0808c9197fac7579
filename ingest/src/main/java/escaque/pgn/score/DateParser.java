package escaque.pgn.score;

import escaque.text.Ascii;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/**
 * Reads a date as people write it: year, day or month first, with any separator, or with the
 * month's name. A reading is a {@link GameDate} with two flags above it.
 */
final class DateParser {
  private static final int AMBIGUOUS = 1 << 28;
  private static final int IMPOSSIBLE = 1 << 29;

  /** A fixed bound, since a verdict must not depend on the day on which it is given. */
  private static final int LAST_YEAR = 2099;

  private static final int MAX_DIGITS = 9;

  /** Above any date with its weekday, time and zone. */
  private static final int MAX_LENGTH = 100;

  /** A part that is written with question marks. */
  private static final int NOT_KNOWN = -1;

  private DateParser() {}

  static int date(int reading) {
    return reading & (AMBIGUOUS - 1);
  }

  /** Whether day and month could be either way round, so that only the year was taken. */
  static boolean isAmbiguous(int reading) {
    return (reading & AMBIGUOUS) != 0;
  }

  /** Whether the calendar lacks it, so that only the parts before the wrong one were taken. */
  static boolean isImpossible(int reading) {
    return (reading & IMPOSSIBLE) != 0;
  }

  static int parse(byte[] text, int from, int to, TextDecoder decoder, @Nullable DateOrder order) {
    if (to - from > MAX_LENGTH) {
      return GameDate.UNKNOWN;
    }
    int year = 0;
    int namedMonth = MonthNames.NONE;
    int first = 0;
    int second = 0;
    int numbers = 0;
    boolean yearFirst = false;
    boolean dotted = false;
    boolean hasOtherWord = false;
    int at = from;
    while (at < to && (year == 0 || numbers + Integer.signum(namedMonth) < 2)) {
      int start = at;
      int number = 0;
      while (at < to && at - start < MAX_DIGITS && (Ascii.isDigit(text[at]) || text[at] == '?')) {
        number = text[at] == '?' || number < 0 ? NOT_KNOWN : number * 10 + text[at] - '0';
        at++;
      }
      if (at - start == 8 && year == 0) {
        return ofEightDigits(number);
      } else if (at - start >= 4 && at - start <= 5 && year == 0) {
        year = number > 0 ? number : NOT_KNOWN;
        yearFirst = numbers == 0;
      } else if (at > start) {
        first = numbers == 0 ? number : first;
        second = numbers++ == 1 ? number : second;
      } else if (Ascii.isLetter(text[at]) || text[at] < 0) {
        while (at < to && (Ascii.isLetter(text[at]) || text[at] < 0)) {
          at++;
        }
        String word = decoder.decode(text, start, at);
        int month = MonthNames.month(word);
        // The later name counts, because a weekday comes first: `mar 4 feb 2020`.
        namedMonth = month == MonthNames.NONE ? namedMonth : month;
        hasOtherWord |= month == MonthNames.NONE && word.chars().anyMatch(Character::isLetter);
      } else {
        dotted |= text[at++] == '.';
      }
    }
    if (year == 0) {
      return GameDate.UNKNOWN;
    }
    if (namedMonth != MonthNames.NONE) {
      return of(year, namedMonth, first);
    }
    if (numbers == 1) {
      // Beside a month's name that is not known, the number is the day; `1999/00` is a season.
      return of(year, hasOtherWord || first > 12 ? 0 : first, 0);
    }
    return yearFirst ? of(year, first, second) : ofYearLast(first, second, year, dotted, order);
  }

  private static int ofEightDigits(int number) {
    if (number <= 0) {
      return GameDate.UNKNOWN;
    }
    int reading = of(GameDate.year(number), GameDate.month(number), GameDate.day(number));
    int lastFour = number % 10_000;
    boolean endsInYear = isImpossible(reading) && lastFour >= 1900 && lastFour <= LAST_YEAR;
    return endsInYear ? of(lastFour, 0, 0) : reading;
  }

  private static int ofYearLast(
      int first, int second, int year, boolean dotted, @Nullable DateOrder order) {
    boolean isDayFirst;
    if (first > 12 || second > 12 || first == second) {
      isDayFirst = second <= 12;
    } else if (order != null) {
      isDayFirst = order == DateOrder.DMY;
    } else if (dotted) {
      isDayFirst = true;
    } else {
      return of(year, 0, 0) | (year > 0 && first > 0 && second > 0 ? AMBIGUOUS : 0);
    }
    return isDayFirst ? of(year, second, first) : of(year, first, second);
  }

  /** A part that is zero or less is not known. */
  private static int of(int year, int month, int day) {
    if (year > LAST_YEAR) {
      return IMPOSSIBLE;
    }
    int known = Math.max(0, year) * 10_000;
    if (month < 1 || month > 12) {
      return known | (month > 12 || day > 31 ? IMPOSSIBLE : 0);
    }
    boolean exists = day <= Month.of(month).length(year <= 0 || Year.isLeap(year));
    int date = year <= 0 ? GameDate.UNKNOWN : known + month * 100 + (exists && day > 0 ? day : 0);
    return date | (exists ? 0 : IMPOSSIBLE);
  }
}
