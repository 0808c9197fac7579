package escaque.select;

import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.Search;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games of a database that pass some filters. Tasks carry it and apply it as they read, so the
 * driver hears only of the few games that are {@link FoundByCopies}.
 */
public final class Selection implements Serializable {
  /** A boolean column: another copy of this game counts in its place. */
  public static final String IS_DUPLICATE = "is_duplicate";

  /** A column that is there if a player is named: {@code white} or {@code black}. */
  public static final String PLAYER_SIDE = "player_side";

  private static final long serialVersionUID = 1L;

  /** A narrow filter rules most games out by a column or two, which is about this much faster. */
  private static final int NARROW_SPEEDUP = 8;

  private final Rules rules;

  /** Only the driver has these. */
  private final transient List<Slice> slices;

  private final transient List<Phrase> descriptions;
  private final transient List<MatchField> matchFields;

  /**
   * What a task needs of the filters.
   *
   * @param hidden the sources whose rows are passed over, since a corrected version is shown
   */
  record Rules(
      List<RowTest> tagTests,
      FoundByCopies foundByCopies,
      List<RowTest> tests,
      List<Search> searches,
      @Nullable Player player,
      @Nullable SqlCondition where,
      boolean keepsDuplicates,
      BitSet hidden)
      implements Serializable {}

  private Selection(Database database, Filters filters) {
    String sql = filters.where();
    List<RowTest> tagTests = filters.tests().stream().filter(TagTest.class::isInstance).toList();
    List<RowTest> tests =
        filters.tests().stream().filter(test -> !(test instanceof TagTest)).toList();
    FoundByCopies found =
        filters.keepsDuplicates()
            ? FoundByCopies.NONE
            : FoundByCopies.of(database, tagTests, filters.player());
    rules =
        new Rules(
            tagTests,
            found,
            tests,
            filters.searches(),
            filters.player(),
            sql == null ? null : SqlCondition.of(sql, filters.hasPlayer()),
            filters.keepsDuplicates(),
            filters.keepsDuplicates() ? new BitSet() : database.supersededIds());
    slices =
        database.slices().stream()
            .filter(slice -> tests.stream().allMatch(test -> test.mayPassIn(slice.group())))
            .filter(
                slice ->
                    found.hasAnyIn(slice)
                        || tagTests.stream().allMatch(test -> test.mayPassIn(slice.group())))
            .toList();
    descriptions = filters.descriptions();
    matchFields = MatchField.of(filters);
  }

  /** Like the other {@code of}, but drops the notes on names. */
  public static Selection of(Database database, Filters filters) {
    return of(database, filters, note -> {});
  }

  /**
   * Notes which players and events the typed names match, and stops if a name fits several people.
   */
  public static Selection of(Database database, Filters filters, Consumer<Phrase> notes) {
    return new Selection(database, filters.in(database, notes));
  }

  /** One name for each person whom the filters' player stands for. */
  public List<String> playerNames() {
    return rules.player() == null ? List.of() : rules.player().names();
  }

  /** In input order, less those in which no game can pass. */
  public List<Slice> slices() {
    return slices;
  }

  /** What there is to say of each game's match; nothing if there is no search. */
  public List<MatchField> matchFields() {
    return matchFields;
  }

  /** How many times less work it is to read the games that pass than to read all the slices. */
  public int speedup() {
    boolean rulesOut =
        rules.player() != null
            || Stream.concat(rules.tagTests().stream(), rules.tests().stream())
                .anyMatch(RowTest::isNarrow)
            || rules.searches().stream().anyMatch(search -> !(search instanceof MotifSearch));
    return rulesOut ? NARROW_SPEEDUP : 1;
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
