package escaque.select;

import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.Search;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The games of a database that pass some filters. Tasks carry it and apply it as they read, so
 * nothing about single games reaches the driver.
 */
public final class Selection implements Serializable {
  /** A boolean column: a richer copy of this game is stored. */
  public static final String IS_DUPLICATE = "is_duplicate";

  /** A column that is there if a player is named: {@code white} or {@code black}. */
  public static final String PLAYER_SIDE = "player_side";

  private static final long serialVersionUID = 1L;

  private final Rules rules;

  /** Only the driver has these. */
  private final transient List<Slice> slices;

  private final transient List<Phrase> descriptions;

  /**
   * What a task needs of the filters.
   *
   * @param hidden the sources whose rows are passed over, since a corrected version is shown
   */
  record Rules(
      List<RowTest> tests,
      List<Search> searches,
      @Nullable Player player,
      @Nullable SqlCondition where,
      boolean keepsDuplicates,
      BitSet hidden)
      implements Serializable {}

  private Selection(Database database, Filters filters) {
    String sql = filters.where();
    List<RowTest> tests = filters.tests();
    rules =
        new Rules(
            tests,
            filters.searches(),
            filters.player(),
            sql == null ? null : SqlCondition.of(sql, filters.hasPlayer()),
            filters.keepsDuplicates(),
            filters.keepsDuplicates() ? new BitSet() : database.supersededIds());
    slices =
        database.slices().stream()
            .filter(slice -> tests.stream().allMatch(test -> test.mayPassIn(slice.group())))
            .toList();
    descriptions = filters.descriptions();
  }

  /** Only {@code --where} starts Spark here, to make sense of its SQL. */
  public static Selection of(Database database, Filters filters) {
    return new Selection(database, filters);
  }

  /** In input order, less those in which no game can pass. */
  public List<Slice> slices() {
    return slices;
  }

  /** Whether each game that passes has a {@link SelectedRows#match}. */
  public boolean hasSearch() {
    return !rules.searches().isEmpty();
  }

  /** Whether those matches are motifs, which come with the material won. */
  public boolean hasMotif() {
    return rules.searches().stream().anyMatch(MotifSearch.class::isInstance);
  }

  /** The rows of a slice that pass, bad games and copies included. */
  public SelectedRows open(Slice slice) {
    return new SelectedRows(slice.open(), rules);
  }

  /** What to say if no game passes. */
  public Phrase noMatch() {
    return Filters.noMatch(descriptions);
  }
}
