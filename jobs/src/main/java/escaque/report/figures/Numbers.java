package escaque.report.figures;

import escaque.console.Counts;
import escaque.text.Language;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Ratios, and numbers as each language writes them. */
public final class Numbers {
  private static final double PRECISION = 1000;

  private Numbers() {}

  /** A quotient to three decimals, or null if there is nothing to divide by. */
  public static @Nullable Double ratio(long part, long whole) {
    return whole == 0 ? null : rounded((double) part / whole);
  }

  public static @Nullable Double percent(long part, long whole) {
    return whole == 0 ? null : rounded(100.0 * part / whole);
  }

  public static @Nullable Double perThousand(long part, long whole) {
    return ratio(1000 * part, whole);
  }

  /** A mean to the nearest whole number, or null if there are no values. */
  public static @Nullable Long mean(long sum, long count) {
    return count == 0 ? null : Math.round((double) sum / count);
  }

  public static double rounded(double value) {
    return Math.round(value * PRECISION) / PRECISION;
  }

  /** With separators. Java's own formats are slow to load and differ between its versions. */
  public static String text(double value, int decimals, Language language) {
    BigDecimal exact = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    String digits = exact.abs().toPlainString();
    String point = language == Language.ES ? "," : ".";
    return (exact.signum() < 0 ? "−" : "")
        + Counts.grouped(exact.abs().longValue(), language)
        + (decimals == 0 ? "" : point + digits.substring(digits.length() - decimals));
  }
}
