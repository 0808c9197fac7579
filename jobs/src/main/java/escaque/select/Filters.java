package escaque.select;

import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.Search;
import escaque.store.table.Database;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which games are wanted: those that pass every filter. Each method gives a narrower copy. */
public final class Filters {
  public static final Filters NONE = new Filters();

  private final List<Phrase> descriptions = new ArrayList<>();
  private final List<RowTest> tests = new ArrayList<>();
  private final List<Search> searches = new ArrayList<>();
  private @Nullable Player player;
  private @Nullable String where;
  private boolean keepsDuplicates;

  private Filters() {}

  public Filters and(Condition condition) {
    Filters next = copy(condition.description());
    next.tests.add(condition.test());
    return next;
  }

  public Filters of(Player wanted) {
    Filters next = and(new Condition(wanted.description(), wanted));
    next.player = wanted;
    return next;
  }

  public Filters inEvents(List<String> texts) {
    EventFilter events = EventFilter.of(texts);
    return and(new Condition(events.description(), events));
  }

  /** Name the player first, if the results are wins or losses. */
  public Filters withResults(List<String> texts) {
    List<Outcome> outcomes = texts.stream().map(Outcome::of).toList();
    if (player == null && outcomes.stream().anyMatch(Outcome::needsPlayer)) {
      throw new UserError(
          new Phrase(
              "--result win and loss need --player; for a colour, use 1-0 or 0-1",
              "--result victoria y derrota necesitan --player; para un color, use 1-0 o 0-1"));
    }
    return and(Outcome.anyOf(outcomes, player));
  }

  /** The match of the last search that is added is the game's. */
  public Filters finding(SearchOption option, String text, boolean eitherColor) {
    Filters next = copy(option.description(text, eitherColor));
    next.searches.add(option.search(text, eitherColor));
    return next;
  }

  /** A Spark SQL condition. No other filter's text is read as SQL. */
  public Filters where(String sql) {
    Filters next = copy(Phrase.of("where {0}", "donde {0}", sql));
    next.where = sql;
    return next;
  }

  public Filters keepingDuplicates() {
    Filters next = copy();
    next.keepsDuplicates = true;
    return next;
  }

  /** Each filter in force, in words. They hold users' text. */
  public List<Phrase> descriptions() {
    return List.copyOf(descriptions);
  }

  public boolean isEmpty() {
    return descriptions.isEmpty();
  }

  /** Whether results are to be given from a player's side. */
  public boolean hasPlayer() {
    return player != null;
  }

  /** Whether each game that passes has a {@link SelectedRows#match}. */
  public boolean hasSearch() {
    return !searches.isEmpty();
  }

  /** Whether that match is a motif's, and so says what material was won. */
  public boolean hasMotif() {
    return searches.stream().anyMatch(search -> search instanceof MotifSearch);
  }

  public boolean keepsDuplicates() {
    return keepsDuplicates;
  }

  /** What to say if no game passes filters with these descriptions. */
  static Phrase noMatch(List<Phrase> descriptions) {
    return descriptions.stream()
        .reduce((one, other) -> Phrase.of("{0}; {1}", "{0}; {1}", one, other))
        .map(
            all ->
                Phrase.of(
                    "No game matches the filters ({0}).",
                    "Ninguna partida cumple los filtros ({0}).", all))
        .orElse(new Phrase("The database has no games.", "La base de datos no tiene partidas."));
  }

  /**
   * The same filters with their names looked up in a database. It says what they were taken for.
   */
  Filters in(Database database, Consumer<Phrase> notes) {
    Filters next = copy();
    Player known = player == null ? null : player.in(database, notes);
    next.player = known;
    next.tests.replaceAll(
        test -> {
          if (test instanceof EventFilter events) {
            return events.in(database, notes);
          } else if (test instanceof Outcome.AnyOf results) {
            return new Outcome.AnyOf(results.outcomes(), known);
          }
          return test instanceof Player && known != null ? known : test;
        });
    return next;
  }

  List<RowTest> tests() {
    return List.copyOf(tests);
  }

  List<Search> searches() {
    return List.copyOf(searches);
  }

  @Nullable Player player() {
    return player;
  }

  @Nullable String where() {
    return where;
  }

  private Filters copy(Phrase... more) {
    Filters next = new Filters();
    next.descriptions.addAll(descriptions);
    next.descriptions.addAll(List.of(more));
    next.tests.addAll(tests);
    next.searches.addAll(searches);
    next.player = player;
    next.where = where;
    next.keepsDuplicates = keepsDuplicates;
    return next;
  }
}
