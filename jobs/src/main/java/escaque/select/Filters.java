package escaque.select;

import escaque.rules.FenException;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which games are wanted: those that pass every filter. Each method gives a narrower copy. */
public final class Filters {
  public static final Filters NONE = new Filters(List.of(), List.of(), List.of(), null, false);

  private final List<Phrase> descriptions;
  private final List<Condition> conditions;
  private final List<Search> searches;
  private final @Nullable Player player;
  private final boolean keepsDuplicates;

  private Filters(
      List<Phrase> descriptions,
      List<Condition> conditions,
      List<Search> searches,
      @Nullable Player player,
      boolean keepsDuplicates) {
    this.descriptions = descriptions;
    this.conditions = conditions;
    this.searches = searches;
    this.player = player;
    this.keepsDuplicates = keepsDuplicates;
  }

  public Filters and(Condition condition) {
    return new Filters(
        plus(descriptions, condition.description()),
        plus(conditions, condition),
        searches,
        player,
        keepsDuplicates);
  }

  public Filters of(Player wanted) {
    return new Filters(descriptions, conditions, searches, wanted, keepsDuplicates)
        .and(wanted.condition());
  }

  /** Name the player first, if the results are wins or losses. */
  public Filters withResults(List<String> texts) {
    List<Outcome> outcomes = texts.stream().map(Outcome::of).toList();
    if (player == null && outcomes.stream().anyMatch(Outcome::needsPlayer)) {
      throw new UserError("--result win and loss need --player; for a colour, use 1-0 or 0-1");
    }
    return and(Outcome.anyOf(outcomes));
  }

  public Filters reaching(String fen) {
    try {
      return finding(Phrase.of("position {0}", "posición {0}", fen), PositionSearch.of(fen));
    } catch (FenException e) {
      throw new UserError("--position takes a FEN, and in '" + fen + "' " + e.getMessage(), e);
    }
  }

  public Filters withMaterial(String signature) {
    return finding(
        Phrase.of("material {0}", "material {0}", signature), MaterialSearch.of(signature));
  }

  public Filters keepingDuplicates() {
    return new Filters(descriptions, conditions, searches, player, true);
  }

  /** Each filter in force, in words. They hold users' text. */
  public List<Phrase> descriptions() {
    return descriptions;
  }

  public boolean isEmpty() {
    return descriptions.isEmpty();
  }

  /** Whether results are to be given from a player's side. */
  public boolean hasPlayer() {
    return player != null;
  }

  public boolean keepsDuplicates() {
    return keepsDuplicates;
  }

  List<Condition> conditions() {
    return conditions;
  }

  List<Search> searches() {
    return searches;
  }

  @Nullable Player player() {
    return player;
  }

  private Filters finding(Phrase description, Search search) {
    return new Filters(
        plus(descriptions, description),
        conditions,
        plus(searches, search),
        player,
        keepsDuplicates);
  }

  private static <T> List<T> plus(List<T> list, T more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }
}
