package escaque.report.section;

import escaque.report.counter.Timeline;
import escaque.report.figures.GameTotals;
import escaque.report.game.ExampleGame;
import escaque.report.game.GameHeader;
import escaque.report.game.ReportScope;
import escaque.store.table.Source;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a section needs, beside its own counters, to make its tables.
 *
 * @param sources by id
 */
public record ReportContext(
    GameTotals totals,
    Viewpoint viewpoint,
    ReportScope scope,
    Map<Integer, Source> sources,
    Timeline timeline) {

  public Source source(int id) {
    return Objects.requireNonNull(sources.get(id));
  }

  /** The cells of {@link GameHeader#COLUMNS}. */
  public @Nullable Object[] cells(GameHeader game) {
    return game.cells(source(game.source()).name(), game.line());
  }

  /** The cells of {@link GameHeader#COLUMNS} and {@link ExampleGame#COLUMNS}. */
  public @Nullable Object[] cells(ExampleGame game) {
    return new @Nullable Object[] {cells(game.header()), game.startFen(), game.line()};
  }
}
