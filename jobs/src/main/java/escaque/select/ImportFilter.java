package escaque.select;

import escaque.analysis.search.Search;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.score.Tags;
import escaque.store.cells.GameRow;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which games an import stores: those that pass the filters and are in the sample.
 *
 * @param descriptions each filter in English, by which a later import knows it again
 */
public record ImportFilter(
    List<RowTest> tests,
    List<Search> searches,
    @Nullable GameSample sample,
    List<String> descriptions)
    implements Serializable {
  public static final ImportFilter NONE = of(Filters.NONE, null);

  public static ImportFilter of(Filters filters, @Nullable GameSample sample) {
    List<String> descriptions =
        new ArrayList<>(filters.descriptions().stream().map(Phrase::english).toList());
    if (sample != null) {
      descriptions.add(sample.description());
    }
    return new ImportFilter(filters.tests(), filters.searches(), sample, descriptions);
  }

  public boolean takesAll() {
    return descriptions.isEmpty();
  }

  /**
   * The test of the game that a reader has just scanned. A game that passes has been replayed; one
   * that its tags rule out has not.
   */
  public BooleanSupplier on(GameReader reader, GameRow row) {
    ScannedRow scanned = new ScannedRow(reader, row);
    List<RowTest> tagsFirst =
        tests.stream().sorted(Comparator.comparing(scanned::needsReplay)).toList();
    RowFilter filter = new RowFilter(tagsFirst, searches, scanned);
    Predicate<Tags> mayPass =
        tests.stream().map(RowTest::onTags).reduce(tags -> true, Predicate::and);
    Game game = reader.game();
    return () -> {
      scanned.next();
      boolean passes =
          (sample == null || sample.includes(game))
              && mayPass.test(game.tags())
              && filter.passesTests()
              && filter.passesSearches();
      if (passes) {
        scanned.replay();
      }
      return passes;
    };
  }
}
