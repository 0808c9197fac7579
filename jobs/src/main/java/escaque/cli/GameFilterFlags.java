package escaque.cli;

import escaque.select.Condition;
import escaque.select.Filters;
import escaque.select.Player;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The options of every command that chooses games by what each game itself shows. */
final class GameFilterFlags extends Flags {
  private final Flag<List<String>> players =
      repeatable(
          "--player NAME",
          "Games of this player, with results from their side. Every spelling of the name is found; repeat the option for several people.");
  private final Flag<List<String>> opponents =
      repeatable("--opponent NAME", "Games against this player; with --player, head to head.");
  private final Flag<List<String>> events =
      repeatable(
          "--event NAME", "Games of the events with these words; \"=NAME\" is just that event.");
  private final Flag<String> color =
      option("--color --colour COLOR", "The player's colour: white or black.");
  private final Flag<String> rating =
      option("--rating RANGE", "Both ratings in a range: 2000-2200, 2400- or -1500.");
  private final Flag<String> from =
      option("--from DATE", "Played in or after 2024, 2024-03 or 2024-03-15.");
  private final Flag<String> to =
      option("--to DATE", "Played in or before this year, month or day.");
  private final Flag<List<String>> speeds =
      commaSeparated("--speed SPEED", "bullet, blitz, rapid, classical or correspondence.");
  private final Flag<List<String>> results =
      commaSeparated(
          "--result RESULT", "1-0, 0-1, draw or unknown; with --player, also win or loss.");
  private final Flag<List<String>> ecos =
      commaSeparated("--eco RANGE", "ECO codes: C42, B20-B99, B2 or B.");
  private final Flag<List<String>> openings =
      repeatable(
          "--opening NAME", "Words from an opening's name, such as Sicilian, Najdorf or Española.");
  private final Flag<List<String>> mates =
      commaSeparated(
          "--mate PATTERN", "A mate pattern's id or name, such as smothered, scholar or pasillo.");
  private final Flag<List<String>> endings =
      commaSeparated(
          "--ending ENDING",
          "How the game ended, such as checkmate, stalemate, time or resignation.");
  private final Flag<String> length =
      option("--length RANGE", "The number of moves: 20-40, 60- or -25.");
  private final SearchFlags searches = include(new SearchFlags());
  private final Flag<List<String>> lists =
      commaSeparated("--has LIST", "The game has all of these: evals, clocks.");

  /** Refuses any value that makes no sense, without starting Spark. */
  Filters filters() {
    return and(filtersWithoutMates(), mates, Condition::mates);
  }

  /** What {@code --mate} names, for a command that looks for mates which no game ended in. */
  List<String> mates() {
    return mates.or(List.of());
  }

  Filters filtersWithoutMates() {
    Filters filters = Filters.NONE;
    String side = color.orNull();
    if (players.orNull() != null || opponents.orNull() != null) {
      Player player = Player.named(players.or(List.of()), opponents.or(List.of()));
      filters = filters.of(side == null ? player : player.playing(side));
    } else if (side != null) {
      throw new UserError(
          new Phrase(
              "--color needs --player, to say whose colour it is",
              "--color necesita --player, para saber de quién es el color"));
    }
    filters = narrow(filters, events, Filters::inEvents);
    filters = and(filters, rating, Condition::rating);
    filters = and(filters, from, Condition::from);
    filters = and(filters, to, Condition::to);
    filters = and(filters, speeds, Condition::speeds);
    filters = narrow(filters, results, Filters::withResults);
    filters = and(filters, ecos, Condition::ecos);
    filters = and(filters, openings, Condition::openings);
    filters = and(filters, endings, Condition::endings);
    filters = and(filters, length, Condition::length);
    filters = searches.addTo(filters);
    return and(filters, lists, Condition::has);
  }

  private static <T> Filters and(Filters filters, Flag<T> flag, Function<T, Condition> test) {
    return narrow(filters, flag, (earlier, value) -> earlier.and(test.apply(value)));
  }

  private static <T> Filters narrow(
      Filters filters, Flag<T> flag, BiFunction<Filters, T, Filters> step) {
    T value = flag.orNull();
    return value == null ? filters : step.apply(filters, value);
  }
}
