package escaque.select;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.arrays_overlap;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.dayofmonth;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;

import escaque.analysis.Ending;
import escaque.analysis.Speed;
import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.pgn.score.GameDate;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.Column;

/**
 * A filter on stored columns. Each factory takes an option's text as typed and throws {@link
 * UserError} if it makes no sense. Text reaches Spark as a value, never as SQL, but for {@link
 * #where}.
 *
 * @param test made only when needed, so that a mistyped option is refused before Spark loads
 */
public record Condition(Phrase description, Supplier<Column> test) {
  private static final Pattern ECO_RANGE =
      Pattern.compile("([A-E]\\d{0,2})(?:\\s*(?:[-–]|\\.\\.)\\s*([A-E]\\d{0,2}|\\d\\d))?");
  private static final Pattern DATE =
      Pattern.compile("(\\d{4})(?:[-./](\\d\\d?)(?:[-./](\\d\\d?))?)?");

  public static Condition rating(String text) {
    Range range = Range.parse("--rating", text, "2000-2200, 2400- or -1500");
    return new Condition(
        Phrase.of("both ratings {0}", "ambos Elos: {0}", range.description()),
        () -> range.holds(col("white_elo")).and(range.holds(col("black_elo"))));
  }

  /** In moves, as a score numbers them: White's last move counts though Black did not reply. */
  public static Condition length(String text) {
    Range range = Range.parse("--length", text, "20-40, 60- or -25");
    return new Condition(
        Phrase.of("length in moves {0}", "número de jugadas: {0}", range.description()),
        () -> range.holds(col("plies").plus(1).divide(2).cast("int")));
  }

  /** A game with a partial date passes if every day that it may mean does. */
  public static Condition from(String text) {
    int first = date("--from", text, 1, 1);
    return new Condition(Phrase.of("from {0}", "desde {0}", text), () -> gameDate(1, 1).geq(first));
  }

  public static Condition to(String text) {
    int date = date("--to", text, 12, 31);
    int days = YearMonth.of(GameDate.year(date), GameDate.month(date)).lengthOfMonth();
    // An unknown day counts as the 31st, so a shorter month must end there too.
    int last = GameDate.day(date) == days ? date - days + 31 : date;
    return new Condition(Phrase.of("to {0}", "hasta {0}", text), () -> gameDate(12, 31).leq(last));
  }

  public static Condition speeds(List<String> texts) {
    List<Speed> speeds = Choices.of("--speed", texts, List.of(Speed.values()), Speed::id);
    return new Condition(
        Phrase.of("speed: {0}", "ritmo: {0}", Choices.either(speeds, Speed::title)),
        () -> col("speed").isin(speeds.stream().map(Speed::id).toArray()));
  }

  public static Condition endings(List<String> texts) {
    List<Ending> endings = Choices.of("--ending", texts, List.of(Ending.values()), Ending::id);
    return new Condition(
        Phrase.of("ending: {0}", "final: {0}", Choices.either(endings, Ending::title)),
        () -> col("ending").isin(endings.stream().map(Ending::id).toArray()));
  }

  public static Condition mates(List<String> texts) {
    List<MatePattern> mates = Choices.of("--mate", texts, MatePatterns.ALL, MatePattern::id);
    return new Condition(
        Phrase.of("mate: {0}", "mate: {0}", Choices.either(mates, MatePattern::title)),
        () ->
            arrays_overlap(
                col("mate_patterns"),
                array(mates.stream().map(mate -> lit(mate.id())).toArray(Column[]::new))));
  }

  public static Condition ecos(List<String> texts) {
    List<List<String>> ranges = texts.stream().map(Condition::ecoRange).toList();
    return new Condition(
        Phrase.of("ECO {0}", "ECO {0}", String.join(", ", texts).toUpperCase(Locale.ROOT)),
        () -> any(ranges, range -> col("eco").between(range.get(0), range.get(1))));
  }

  public static Condition openings(List<String> texts) {
    List<OpeningName> names = texts.stream().map(OpeningName::of).toList();
    return new Condition(
        Phrase.of("opening: {0}", "apertura: {0}", Choices.quoted(texts)),
        () -> any(names, OpeningName::test));
  }

  public static Condition where(String sql) {
    return new Condition(Phrase.of("where {0}", "donde {0}", sql), () -> expr(sql));
  }

  static <T> Column any(List<T> choices, Function<T, Column> test) {
    return choices.stream().map(test).reduce(Column::or).orElseThrow();
  }

  private static List<String> ecoRange(String text) {
    Matcher range = ECO_RANGE.matcher(text.strip().toUpperCase(Locale.ROOT));
    if (range.matches()) {
      String first = range.group(1);
      String last = range.group(2) == null ? first : range.group(2);
      String low = (first + "00").substring(0, 3);
      String high = ((last.charAt(0) < 'A' ? first.charAt(0) + last : last) + "99").substring(0, 3);
      if (low.compareTo(high) <= 0) {
        return List.of(low, high);
      }
    }
    throw new UserError("--eco takes codes such as C42, B20-B99, B2 or B, not '" + text + "'");
  }

  /** As YYYYMMDD, with these in place of the parts that are left out. */
  private static int date(String option, String text, int month, int day) {
    Matcher parts = DATE.matcher(text.strip());
    int date = parts.matches() ? GameDate.parse(text.strip() + ".?") : GameDate.UNKNOWN;
    if (date == GameDate.UNKNOWN
        || (parts.group(2) != null && GameDate.month(date) == 0)
        || (parts.group(3) != null && !GameDate.isComplete(date))) {
      throw new UserError(
          option + " takes a date such as 2024, 2024-03 or 2024-03-15, not '" + text + "'");
    }
    return date
        + (GameDate.month(date) == 0 ? 100 * month : 0)
        + (parts.group(3) == null ? day : 0);
  }

  private static Column gameDate(int unknownMonth, int unknownDay) {
    return col("year")
        .multiply(10_000)
        .plus(coalesce(col("month"), lit(unknownMonth)).multiply(100))
        .plus(coalesce(dayofmonth(col("date")), lit(unknownDay)));
  }
}
