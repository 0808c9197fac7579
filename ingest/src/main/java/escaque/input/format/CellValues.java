package escaque.input.format;

import escaque.pgn.score.DateOrder;
import escaque.pgn.score.Tag;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what spreadsheets and data frames make of a value back into a tag's text. */
final class CellValues {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);
  private static final Set<String> MISSING =
      Set.of("NaN", "nan", "NA", "N/A", "n/a", "#N/A", "null", "NULL", "None", "<NA>", "NaT");
  private static final Pattern GROUPED_RATING =
      Pattern.compile("(\\d)[.,' \\P{ASCII}]{1,3}(\\d{3})([.,]0{1,2})?");
  private static final Pattern NUMBER =
      Pattern.compile("\\d{1,13}([.,]\\d{1,20})?([eE]\\+?\\d\\d?)?");
  private static final Pattern SLASHED_DATE =
      Pattern.compile("(\\d\\d?)[/-](\\d\\d?)[/-](\\d{4})(\\s.*)?");
  private static final Pattern MINUTES_AND_INCREMENT = Pattern.compile("(\\d{1,3})\\+(\\d{1,3})");
  private static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);

  private CellValues() {}

  /**
   * The text of a known tag.
   *
   * @param column the {@link ColumnNames#key} of the cell's column
   */
  static String of(Tag tag, String column, String cell) {
    return switch (tag) {
      case WHITE, BLACK, EVENT, SITE, ROUND -> cell;
      case RESULT -> result(cell);
      case WHITE_ELO, BLACK_ELO -> rating(present(cell));
      case DATE, UTC_DATE, EVENT_DATE -> date(present(cell));
      case TIME_CONTROL -> column.equals("incrementcode") ? inSeconds(cell) : present(cell);
      case TERMINATION ->
          column.equals("victorystatus") ? LichessGame.termination(cell) : present(cell);
      default -> present(cell);
    };
  }

  static String present(String cell) {
    return cell.length() <= 4 && MISSING.contains(cell) ? "" : cell;
  }

  static String date(TemporalAccessor day) {
    return DATE.format(day);
  }

  /**
   * The order that a column's dates show, by a day past the 12th; null if none does, or both do.
   */
  static @Nullable DateOrder orderOf(List<String> dates) {
    Set<DateOrder> seen = EnumSet.noneOf(DateOrder.class);
    for (String date : dates) {
      Matcher parts = SLASHED_DATE.matcher(date);
      if (parts.matches() && Integer.parseInt(parts.group(1)) > 12) {
        seen.add(DateOrder.DMY);
      } else if (parts.matches() && Integer.parseInt(parts.group(2)) > 12) {
        seen.add(DateOrder.MDY);
      }
    }
    return seen.size() == 1 ? seen.iterator().next() : null;
  }

  /** A date such as {@code 04/10/2025} with its year first. */
  static String inOrder(String date, DateOrder order) {
    Matcher parts = SLASHED_DATE.matcher(date);
    if (!parts.matches()) {
      return date;
    }
    int day = Integer.parseInt(parts.group(order == DateOrder.DMY ? 1 : 2));
    int month = Integer.parseInt(parts.group(order == DateOrder.DMY ? 2 : 1));
    return month > 12
        ? date
        : parts.group(3) + (month < 10 ? ".0" : ".") + month + (day < 10 ? ".0" : ".") + day;
  }

  private static String result(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "white", "white wins", "white won", "blancas", "ganan blancas", "ganan las blancas" ->
          "1-0";
      case "black", "black wins", "black won", "negras", "ganan negras", "ganan las negras" ->
          "0-1";
      case "draw", "drawn", "tablas", "empate", "=" -> "1/2-1/2";
      default -> present(cell);
    };
  }

  private static String rating(String cell) {
    if (isDigits(cell)) {
      return cell;
    }
    Matcher grouped = GROUPED_RATING.matcher(cell);
    if (grouped.matches()) {
      return grouped.group(1) + grouped.group(2);
    }
    return NUMBER.matcher(cell).matches()
        ? number(cell).stripTrailingZeros().toPlainString()
        : cell;
  }

  /** A bare number counts a spreadsheet's days, or seconds or milliseconds since 1970. */
  private static String date(String cell) {
    // The usual date is told from a number without the pattern.
    if (cell.indexOf('.') != cell.lastIndexOf('.') || !NUMBER.matcher(cell).matches()) {
      return cell;
    }
    BigDecimal count = number(cell);
    // A spreadsheet rounds a long number, as to 1.50421E+12, which may leave the day in doubt.
    long doubt = count.scale() < 0 ? count.ulp().longValue() / 2 : 0;
    int digits = count.precision() - count.scale();
    if (digits == 5) {
      return date(SPREADSHEET_DAY_ZERO.plusDays(count.longValue()));
    } else if (digits != 10 && digits != 13) {
      return cell;
    }
    long perDay = digits == 10 ? 86_400 : 86_400_000;
    String earliest = date(LocalDate.ofEpochDay((count.longValue() - doubt) / perDay));
    String latest = date(LocalDate.ofEpochDay((count.longValue() + doubt) / perDay));
    for (String unknown : List.of("", "??", "??.??")) {
      int known = earliest.length() - unknown.length();
      if (earliest.regionMatches(0, latest, 0, known)) {
        return earliest.substring(0, known) + unknown;
      }
    }
    return "";
  }

  private static BigDecimal number(String cell) {
    return new BigDecimal(cell.replace(',', '.'));
  }

  private static String inSeconds(String cell) {
    Matcher clock = MINUTES_AND_INCREMENT.matcher(cell);
    return clock.matches() ? 60 * Integer.parseInt(clock.group(1)) + "+" + clock.group(2) : cell;
  }

  private static boolean isDigits(String cell) {
    for (int at = 0; at < cell.length(); at++) {
      if (cell.charAt(at) < '0' || cell.charAt(at) > '9') {
        return false;
      }
    }
    return true;
  }
}
