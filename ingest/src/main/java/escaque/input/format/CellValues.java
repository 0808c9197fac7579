package escaque.input.format;

import escaque.pgn.score.Tag;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what spreadsheets and data frames make of a value back into a tag's text. */
final class CellValues {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);
  private static final Set<String> MISSING =
      Set.of("NaN", "nan", "NA", "N/A", "n/a", "#N/A", "null", "NULL", "None", "<NA>", "NaT");
  private static final Pattern FORMATTED_RATING =
      Pattern.compile("(\\d)[.,' \u00a0]?(\\d{3})([.,]0{1,2})?|(\\d{3})[.,]0{1,2}");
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
    Matcher number = FORMATTED_RATING.matcher(cell);
    return number.matches() ? number.replaceFirst("$1$2$4") : cell;
  }

  /** A bare number counts a spreadsheet's days, or seconds or milliseconds since 1970. */
  private static String date(String cell) {
    if (!isDigits(cell)) {
      return cell;
    }
    return switch (cell.length()) {
      case 5 -> date(SPREADSHEET_DAY_ZERO.plusDays(Long.parseLong(cell)));
      case 10 -> date(Instant.ofEpochSecond(Long.parseLong(cell)).atOffset(ZoneOffset.UTC));
      case 13 -> date(Instant.ofEpochMilli(Long.parseLong(cell)).atOffset(ZoneOffset.UTC));
      default -> cell;
    };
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
