package escaque.report.tally;

import escaque.report.figures.GameTotals;
import escaque.report.figures.Table;
import escaque.store.table.Source;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a section needs beside its own counters.
 *
 * @param sources by id
 * @param explorer the tables of positions and of moves
 */
public record Background(
    GameTotals totals,
    Viewpoint viewpoint,
    Map<Integer, Source> sources,
    List<Table> explorer,
    List<Trap> traps) {

  Source source(int id) {
    return Objects.requireNonNull(sources.get(id));
  }
}
