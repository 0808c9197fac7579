package escaque.cli;

import escaque.select.Condition;
import escaque.select.Filters;
import escaque.select.Player;
import escaque.text.UserError;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that chooses games from a database. */
final class FilterFlags {
  @Option(
      names = "--player",
      paramLabel = "NAME",
      description =
          "Games of this player, with results from their side. Any words of the name will do; repeat the option for other spellings.")
  private @Nullable List<String> players;

  @Option(
      names = {"--color", "--colour"},
      paramLabel = "COLOR",
      description = "The player's colour: white or black.")
  private @Nullable String color;

  @Option(
      names = "--rating",
      paramLabel = "RANGE",
      description = "Both ratings in a range: 2000-2200, 2400- or -1500.")
  private @Nullable String rating;

  @Option(
      names = "--from",
      paramLabel = "DATE",
      description = "Played in or after 2024, 2024-03 or 2024-03-15.")
  private @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "DATE",
      description = "Played in or before this year, month or day.")
  private @Nullable String to;

  @Option(
      names = "--speed",
      paramLabel = "SPEED",
      split = ",",
      description = "bullet, blitz, rapid, classical or correspondence.")
  private @Nullable List<String> speeds;

  @Option(
      names = "--result",
      paramLabel = "RESULT",
      split = ",",
      description = "1-0, 0-1, draw or unknown; with --player, also win or loss.")
  private @Nullable List<String> results;

  @Option(
      names = "--eco",
      paramLabel = "RANGE",
      split = ",",
      description = "ECO codes: C42, B20-B99, B2 or B.")
  private @Nullable List<String> ecos;

  @Option(
      names = "--opening",
      paramLabel = "NAME",
      description = "Words from an opening's name, such as Sicilian, Najdorf or Española.")
  private @Nullable List<String> openings;

  @Option(
      names = "--mate",
      paramLabel = "PATTERN",
      split = ",",
      description = "A mate pattern's id, such as smothered or scholar.")
  private @Nullable List<String> mates;

  @Option(
      names = "--ending",
      paramLabel = "ENDING",
      split = ",",
      description = "How the game ended, such as checkmate, stalemate, time or resignation.")
  private @Nullable List<String> endings;

  @Option(
      names = "--length",
      paramLabel = "RANGE",
      description = "The number of moves: 20-40, 60- or -25.")
  private @Nullable String length;

  @Option(
      names = "--position",
      paramLabel = "FEN",
      description = "The main line reaches this position, by any order of moves.")
  private @Nullable String position;

  @Option(
      names = "--material",
      paramLabel = "MEN",
      description =
          "The main line reaches this material, such as KRPvKR, with either side as White.")
  private @Nullable String material;

  @Option(
      names = "--where",
      paramLabel = "SQL",
      description = "A Spark SQL condition on the database's columns.")
  private @Nullable String where;

  @Option(
      names = "--keep-duplicates",
      description = "Count every copy of a game, not only its richest.")
  private boolean keepsDuplicates;

  /** Refuses any value that makes no sense, without starting Spark. */
  Filters filters() {
    Filters filters = keepsDuplicates ? Filters.NONE.keepingDuplicates() : Filters.NONE;
    if (players != null) {
      Player player = Player.named(players);
      filters = filters.of(color == null ? player : player.playing(color));
    } else if (color != null) {
      throw new UserError("--color needs --player, to say whose colour it is");
    }
    filters = and(filters, rating, Condition::rating);
    filters = and(filters, from, Condition::from);
    filters = and(filters, to, Condition::to);
    filters = and(filters, given(speeds), Condition::speeds);
    filters = narrow(filters, given(results), Filters::withResults);
    filters = and(filters, given(ecos), Condition::ecos);
    filters = and(filters, openings, Condition::openings);
    filters = and(filters, given(mates), Condition::mates);
    filters = and(filters, given(endings), Condition::endings);
    filters = and(filters, length, Condition::length);
    filters = narrow(filters, position, Filters::reaching);
    filters = narrow(filters, material, Filters::withMaterial);
    return and(filters, where, Condition::where);
  }

  /** Picocli splits a lone comma into no values at all. */
  private static @Nullable List<String> given(@Nullable List<String> values) {
    return values != null && values.isEmpty() ? List.of(",") : values;
  }

  private static <T> Filters and(Filters filters, @Nullable T value, Function<T, Condition> test) {
    return value == null ? filters : filters.and(test.apply(value));
  }

  private static <T> Filters narrow(
      Filters filters, @Nullable T value, BiFunction<Filters, T, Filters> step) {
    return value == null ? filters : step.apply(filters, value);
  }
}
