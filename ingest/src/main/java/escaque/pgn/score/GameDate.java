package escaque.pgn.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.util.Arrays;

/** A date whose parts may be unknown, as the int YYYYMMDD with zero for each unknown part. */
public final class GameDate {
  public static final int UNKNOWN = 0;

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

  /** A complete date as the standard writes it, {@code 2019.03.04}. */
  public static String text(int date) {
    // The added digit keeps the zeros of an early year.
    return new StringBuilder()
        .append(100_000_000 + date)
        .insert(7, '.')
        .insert(5, '.')
        .substring(1);
  }

  /**
   * As much of a written date as is sure: {@code 01/02/2024} is two dates, so it gives the year.
   */
  public static int parse(String text) {
    int length = text.getBytes(UTF_8).length;
    byte[] bytes = Arrays.copyOf(text.getBytes(UTF_8), length + Long.BYTES);
    return DateParser.date(DateParser.parse(bytes, 0, length, new TextDecoder(UTF_8), null));
  }
}
