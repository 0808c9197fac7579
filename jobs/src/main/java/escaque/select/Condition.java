package escaque.select;

import escaque.analysis.Ending;
import escaque.analysis.Speed;
import escaque.analysis.mate.MatePattern;
import escaque.pgn.score.GameDate;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A filter on a game's columns. Each factory takes an option's text as typed and throws {@link
 * UserError} if it makes no sense.
 */
public record Condition(Phrase description, RowTest test) {
  private static final Pattern ECO_RANGE =
      Pattern.compile("([A-E]\\d{0,2})(?:\\s*(?:[-–]|\\.\\.)\\s*([A-E]\\d{0,2}|\\d\\d))?");
  private static final Pattern DATE =
      Pattern.compile("(\\d{4})(?:[-./](\\d\\d?)(?:[-./](\\d\\d?))?)?");

  /** A test that few games pass. */
  private interface NarrowTest extends RowTest {
    @Override
    default boolean isNarrow() {
      return true;
    }
  }

  public static Condition rating(String text) {
    Range range =
        Range.parse(
            "--rating", text, new Phrase("2000-2200, 2400- or -1500", "2000-2200, 2400- o -1500"));
    return new Condition(
        Phrase.of("both ratings {0}", "ambos Elos: {0}", range.description()),
        new ColumnTests.Ratings(range));
  }

  public static Condition length(String text) {
    Range range =
        Range.parse("--length", text, new Phrase("20-40, 60- or -25", "20-40, 60- o -25"));
    return new Condition(
        Phrase.of("length in moves {0}", "número de jugadas: {0}", range.description()),
        new ColumnTests.Length(range));
  }

  public static Condition from(String text) {
    int first = date("--from", text, 1, 1);
    return new Condition(
        Phrase.of("from {0}", "desde {0}", text), new ColumnTests.Period(first, Integer.MAX_VALUE));
  }

  public static Condition to(String text) {
    int date = date("--to", text, 12, 31);
    int days = YearMonth.of(GameDate.year(date), GameDate.month(date)).lengthOfMonth();
    // An unknown day counts as the 31st, so a shorter month must end there too.
    int last = GameDate.day(date) == days ? date - days + 31 : date;
    return new Condition(Phrase.of("to {0}", "hasta {0}", text), new ColumnTests.Period(0, last));
  }

  public static Condition speeds(List<String> texts) {
    List<Speed> speeds =
        Choices.of("--speed", texts, List.of(Speed.values()), Speed::id, Speed::title);
    return new Condition(
        Phrase.of("speed: {0}", "ritmo: {0}", Choices.either(speeds, Speed::title)),
        new ColumnTests.AnySpeed(speeds));
  }

  public static Condition endings(List<String> texts) {
    List<Ending> endings =
        Choices.of("--ending", texts, List.of(Ending.values()), Ending::id, Ending::title);
    return new Condition(
        Phrase.of("ending: {0}", "final: {0}", Choices.either(endings, Ending::title)),
        row ->
            row.meaning(Column.ENDING, id -> endings.stream().anyMatch(one -> one.id().equals(id)))
                ::get);
  }

  public static Condition mates(List<String> texts) {
    List<MatePattern> mates = texts.stream().map(MateName::find).distinct().toList();
    List<String> ids = mates.stream().map(MatePattern::id).toList();
    return new Condition(
        Phrase.of("mate: {0}", "mate: {0}", Choices.either(mates, MatePattern::title)),
        (NarrowTest) row -> row.anyEntry(Column.MATE_PATTERNS, ids::contains));
  }

  public static Condition ecos(List<String> texts) {
    List<List<String>> ranges = texts.stream().map(Condition::ecoRange).toList();
    return new Condition(
        Phrase.of("ECO {0}", "ECO {0}", String.join(", ", texts).toUpperCase(Locale.ROOT)),
        row ->
            row.meaning(
                    Column.ECO,
                    eco ->
                        ranges.stream()
                            .anyMatch(
                                range ->
                                    eco.compareTo(range.get(0)) >= 0
                                        && eco.compareTo(range.get(1)) <= 0))
                ::get);
  }

  public static Condition openings(List<String> texts) {
    List<OpeningName> names = texts.stream().map(OpeningName::of).toList();
    return new Condition(
        Phrase.of("opening: {0}", "apertura: {0}", Choices.quoted(texts)),
        (NarrowTest)
            row -> {
              List<BooleanSupplier> tests = names.stream().map(name -> name.on(row)).toList();
              return () -> tests.stream().anyMatch(BooleanSupplier::getAsBoolean);
            });
  }

  /** Unlike the other lists of values, this one asks for all of them. */
  public static Condition has(List<String> texts) {
    List<Column> lists =
        Choices.of(
            "--has",
            texts,
            List.of(Column.EVALS, Column.CLOCKS),
            Column::id,
            column -> new Phrase(column.id(), column == Column.EVALS ? "evaluaciones" : "relojes"));
    Phrase titles =
        lists.stream()
            .map(
                list ->
                    list == Column.EVALS
                        ? new Phrase("evaluations", "evaluaciones")
                        : new Phrase("clocks", "relojes"))
            .reduce((one, other) -> Phrase.of("{0} and {1}", "{0} y {1}", one, other))
            .orElseThrow();
    return new Condition(
        Phrase.of("with {0}", "con {0}", titles),
        row -> {
          List<BooleanSupplier> tests = lists.stream().map(row::isKnown).toList();
          return () -> tests.stream().allMatch(BooleanSupplier::getAsBoolean);
        });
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
    throw new UserError(
        Phrase.of(
            "--eco takes codes such as C42, B20-B99, B2 or B, not '{0}'",
            "--eco admite códigos como C42, B20-B99, B2 o B, no '{0}'", text));
  }

  /** As YYYYMMDD, with these in place of the parts that are left out. */
  private static int date(String option, String text, int month, int day) {
    Matcher parts = DATE.matcher(text.strip());
    int date = parts.matches() ? GameDate.parse(text.strip() + ".?") : GameDate.UNKNOWN;
    if (date == GameDate.UNKNOWN
        || (parts.group(2) != null && GameDate.month(date) == 0)
        || (parts.group(3) != null && !GameDate.isComplete(date))) {
      throw new UserError(
          Phrase.of(
              "{0} takes a date such as 2024, 2024-03 or 2024-03-15, not '{1}'",
              "{0} admite una fecha como 2024, 2024-03 o 2024-03-15, no '{1}'", option, text));
    }
    return date
        + (GameDate.month(date) == 0 ? 100 * month : 0)
        + (parts.group(3) == null ? day : 0);
  }
}
