package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.pgn.ReadOptions;
import escaque.select.ImportFilter;
import escaque.store.table.Source;
import java.io.Serializable;

/**
 * What the user asked of an import.
 *
 * @param replaces whether a file takes the place of the sources that have its name or its text
 */
public record ImportSettings(
    ReadOptions options, OpeningBook book, ImportFilter filter, boolean replaces)
    implements Serializable {
  /** Every game, with nothing replaced. */
  public ImportSettings(ReadOptions options, OpeningBook book) {
    this(options, book, ImportFilter.NONE, false);
  }

  /** Whether a source has all the games of its text that this import wants. */
  boolean isCoveredBy(Source source) {
    return source.filters().isEmpty() || source.filters().equals(filter.descriptions());
  }
}
