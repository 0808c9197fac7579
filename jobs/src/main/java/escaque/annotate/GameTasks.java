package escaque.annotate;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.export.ExportCounts;
import escaque.export.ExportTask;
import escaque.export.format.Style;
import escaque.people.People;
import escaque.rules.Notation;
import escaque.run.Planner;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * A selection's games in tasks that are small enough to hold the results of all their positions.
 *
 * @param games how many are to be annotated
 */
record GameTasks(List<ExportTask> tasks, long games) {
  private static final int GAMES_PER_TASK = 2_000;
  private static final Style PLAIN_PGN =
      new Style(
          Style.Format.PGN,
          Notation.ENGLISH,
          Style.Kinds.SOUND,
          Style.Plies.LAST,
          false,
          List.of());

  private record CountedSlice(Slice slice, long games) {}

  /** Counts the games first, since a filter may leave very few of a large database. */
  static GameTasks of(Database database, Selection selection, Console console) {
    ExportTask blank = ExportTask.blank(database, selection, PLAIN_PGN, () -> People.NONE);
    List<Slice> slices = selection.slices();
    List<ExportCounts> counts;
    try (Progress progress =
        Progress.ofGames(console, new Phrase("Choosing", "Eligiendo"), Slice.rows(slices))) {
      counts =
          Engine.runnerFor(Slice.bytes(slices))
              .mapPacked(
                  slices,
                  Slice::bytes,
                  (slice, meter) -> blank.reading(0, List.of(slice)).count(meter),
                  progress);
    }
    List<CountedSlice> counted = new ArrayList<>();
    for (int index = 0; index < slices.size(); index++) {
      Slice slice = slices.get(index);
      long games = counts.get(index).written();
      if (counts.get(index).matched() > 0) {
        List<Slice> cuts = slice.cut(slice.bytes() * GAMES_PER_TASK / Math.max(1, games) + 1);
        cuts.forEach(cut -> counted.add(new CountedSlice(cut, games / cuts.size())));
      }
    }
    List<List<Slice>> groups =
        Planner.pack(counted, CountedSlice::games, GAMES_PER_TASK).stream()
            .map(own -> own.stream().map(CountedSlice::slice).toList())
            .toList();
    return new GameTasks(
        blank.eachReading(groups), counts.stream().mapToLong(ExportCounts::written).sum());
  }
}
