package escaque.cli;

import escaque.select.Filters;
import java.util.List;

/** The options of every command that chooses games from a database. */
final class FilterFlags extends Flags {
  private final GameFilterFlags ofGame = include(new GameFilterFlags());
  private final Flag<String> where =
      option("--where SQL", "A Spark SQL condition on the database's columns.");
  private final Flag<Boolean> keepsDuplicates =
      toggle("--keep-duplicates", "Count every copy of a game, not only the kept one.");

  /** Refuses any value that makes no sense, without starting Spark. */
  Filters filters() {
    return completed(ofGame.filters());
  }

  /** All but the {@link #mates}. */
  Filters filtersWithoutMates() {
    return completed(ofGame.filtersWithoutMates());
  }

  List<String> mates() {
    return ofGame.mates();
  }

  private Filters completed(Filters ofOneGame) {
    Filters filters = where.orNull() == null ? ofOneGame : ofOneGame.where(where.value());
    return keepsDuplicates.or(false) ? filters.keepingDuplicates() : filters;
  }
}
