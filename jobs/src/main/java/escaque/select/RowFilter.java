package escaque.select;

import escaque.analysis.search.Match;
import escaque.analysis.search.MaterialSearch;
import escaque.analysis.search.Search;
import escaque.analysis.search.SearchedGame;
import escaque.problem.Status;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The filters as a task applies them to the games of one row. */
final class RowFilter {
  private final BooleanSupplier[] tests;
  private final List<Search> searches;
  private final Supplier<Boolean> isSound;
  private final Supplier<String> startFen;
  private final Supplier<String> moves;
  private final Supplier<@Nullable String> material;
  private final @Nullable SearchedGame searched;
  private @Nullable Match match;

  RowFilter(List<RowTest> tests, List<Search> searches, Row row) {
    this.tests = tests.stream().map(test -> test.on(row)).toArray(BooleanSupplier[]::new);
    this.searches = searches;
    this.isSound = row.meaning(Column.STATUS, id -> Status.ofId(id).isSound());
    this.startFen = row.text(Column.START_FEN);
    this.moves = row.text(Column.MOVES);
    this.material =
        searches.stream().anyMatch(MaterialSearch.class::isInstance)
            ? row.meaning(Column.MATERIAL, Function.identity())
            : () -> null;
    this.searched = searches.isEmpty() ? null : new SearchedGame();
  }

  boolean passesTests() {
    for (BooleanSupplier test : tests) {
      if (!test.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }

  /** Searches replay the game, so ask this last. They find only sound games. */
  boolean passesSearches() {
    if (searched == null) {
      return true;
    } else if (!isSound.get()) {
      return false;
    }
    String fen = startFen.get();
    searched.open(fen.isEmpty() ? null : fen, moves.get(), material.get());
    for (Search search : searches) {
      match = search.find(searched);
      if (match == null) {
        return false;
      }
    }
    return true;
  }

  /** Where the last search found the game that has just passed; null if there is no search. */
  @Nullable Match match() {
    return match;
  }
}
