package escaque.pgn.prose;

import escaque.pgn.score.MonthNames;
import escaque.pgn.score.Result;
import escaque.pgn.score.Tag;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads where and when a game was played: {@code Torneo Social, ronda 1, 04/10/2025}. */
final class Occasion {
  static final int FIRST_YEAR = 1475;
  static final int LAST_YEAR = 2099;

  /** A result in figures, alone or in brackets. */
  static final Pattern RESULT =
      Pattern.compile(
          "[(\\[]?(?<![\\w/.:-])(1 ?[-:] ?0|0 ?[-:] ?1|(?:½|1/2|0[.,]5) ?[-:] ?(?:½|1/2|0[.,]5))(?![\\w/:-])[)\\]]?");

  private static final int IGNORE_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
  private static final String MONTH = "(?<month>\\p{L}{3,})\\.?";
  private static final String WEEKDAY =
      "(?:(?:\\p{L}{3,6}day|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo),? )?";
  private static final String DAY = "\\d\\d?(?:\\.|º|st|nd|rd|th|er)?";
  private static final List<Pattern> DATES =
      Stream.of(
              "\\d\\d?[./-]\\d\\d?[./-]\\d{4}",
              "\\d{4}[./-][\\d?]{1,2}[./-][\\d?]{1,2}",
              DAY + "[ /-](?:de |of )?" + MONTH + ",?[ /-](?:del? )?\\d{4}",
              MONTH + ' ' + DAY + ",? \\d{4}",
              MONTH + " (?:del? )?\\d{4}")
          .map(
              date -> Pattern.compile("(?<![\\p{L}\\d])" + WEEKDAY + date + "(?!\\d)", IGNORE_CASE))
          .toList();
  private static final Pattern ROUND =
      Pattern.compile(
          "(?<![\\p{L}\\d])(?:(?:round|rd\\.?|(?<foreign>ronda|jornada)) ?(?<after>\\d+(?:\\.\\d+)?)|(?<before>\\d+)\\.?(?:[ªºa]|st|nd|rd|th) (?:ronda|jornada|round))(?![\\p{L}\\d])",
          IGNORE_CASE);
  private static final Pattern ECO = Pattern.compile("(?<![\\p{L}\\d])[A-E]\\d\\d(?![\\p{L}\\d])");
  private static final Pattern SEPARATOR = Pattern.compile("[,;|()\\[\\]]| - ");
  private static final Pattern ENDS_IN_YEAR = Pattern.compile("(?:(.*) )?(\\d{4})\\.?");
  private static final Pattern PLACE =
      Pattern.compile(
          "(?!(?:En|In|El|Año|Year)$)\\p{Lu}[\\p{L}.'’/-]*(?: (?:\\p{Lu}[\\p{L}.'’/-]*|\\p{Ll}{1,3})){0,4}");

  /** Stands for a date that has been taken out, so that the place before it can be told. */
  private static final String DATE = "\0";

  private Occasion() {}

  static LineFacts read(String text) {
    LineFacts facts = new LineFacts();
    String rest = takeDate(text, facts);
    Matcher result = RESULT.matcher(rest);
    if (result.find()) {
      facts.put(Tag.RESULT, marker(result.group(1)));
      rest = result.replaceFirst(",");
    }
    Matcher round = ROUND.matcher(rest);
    if (round.find()) {
      facts.put(Tag.ROUND, Objects.requireNonNullElse(round.group("after"), round.group("before")));
      facts.isForeign = round.group("foreign") != null;
      rest = round.replaceFirst(",");
    }
    Matcher eco = ECO.matcher(rest);
    if (eco.find()) {
      facts.put(Tag.ECO, eco.group());
      rest = eco.replaceFirst(",");
    }
    // In a sentence, capitals and four digits are no sure signs of a place and a year.
    LineFacts likely =
        readParts(
            SEPARATOR
                .splitAsStream(rest)
                .map(String::strip)
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList());
    if (likely.isWhole) {
      facts.addAll(likely);
    }
    facts.isWhole &= likely.isWhole;
    return facts;
  }

  /** The standard spelling of what {@link #RESULT} has found. */
  static String marker(String figures) {
    boolean isDraw = figures.startsWith("½") || figures.contains("/") || figures.contains("5");
    return (isDraw ? Result.DRAW : figures.startsWith("1") ? Result.WHITE_WINS : Result.BLACK_WINS)
        .marker();
  }

  static boolean isYear(String digits) {
    int year = Integer.parseInt(digits);
    return year >= FIRST_YEAR && year <= LAST_YEAR;
  }

  private static String takeDate(String text, LineFacts facts) {
    for (Pattern form : DATES) {
      Matcher date = form.matcher(text);
      boolean namesMonth = form.pattern().contains(MONTH);
      while (date.find()) {
        if (!namesMonth
            || MonthNames.month(TagLabels.plain(date.group("month"))) != MonthNames.NONE) {
          facts.put(Tag.DATE, date.group());
          return text.substring(0, date.start()) + ',' + DATE + ',' + text.substring(date.end());
        }
      }
    }
    return text;
  }

  private static LineFacts readParts(List<String> parts) {
    LineFacts facts = new LineFacts();
    boolean hasDate = parts.contains(DATE);
    for (int index = 0; index < parts.size(); index++) {
      String part = parts.get(index);
      String next = index + 1 < parts.size() ? parts.get(index + 1) : "";
      Matcher dated = ENDS_IN_YEAR.matcher(part);
      boolean endsInYear = !hasDate && dated.matches() && isYear(dated.group(2));
      String name = endsInYear ? dated.group(1) : part;
      boolean precedesDate = endsInYear || next.equals(DATE) || next.matches("\\d{4}\\.?");
      Result result = ClosingWords.of(part);
      if (endsInYear) {
        facts.put(Tag.DATE, dated.group(2) + ".??.??");
      }
      if (name == null || name.equals(DATE)) {
        continue;
      }
      if (result != null) {
        facts.put(Tag.RESULT, result.marker());
      } else if (HeadingWords.namesEvent(name)) {
        facts.put(Tag.EVENT, part);
      } else if (precedesDate && PLACE.matcher(name).matches() && !HeadingWords.namesTopic(name)) {
        facts.put(Tag.SITE, name);
      } else {
        facts.isWhole = false;
      }
    }
    return facts;
  }
}
