package escaque.report;

import escaque.console.Progress;
import escaque.report.counter.Counter;
import escaque.report.explorer.ExplorerPositions;
import escaque.report.explorer.OpeningSample;
import escaque.report.figures.ListedGame;
import escaque.report.figures.Section;
import escaque.report.game.KnownNames;
import escaque.report.game.PlayedMoves;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;
import escaque.report.mates.TrapGames;
import escaque.report.mates.TrapLines;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Source;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The passes of a report over its games. Each brings the driver a result of bounded size, whether
 * Spark or threads run its tasks.
 */
final class ReportJobs {
  /** Counters are large and start cold, so a report has fewer and longer tasks than most jobs. */
  private static final int TASKS_PER_CORE = 3;

  private static final long MOST_TASK_BYTES = 2L << 30;

  /** About one game in thirty is an early mate, so a partition holds some tens of megabytes. */
  private static final long GAMES_IN_PARTITION = 5_000_000;

  private final Selection selection;
  private final Runner runner;
  private final List<List<Slice>> tasks;

  /** Some of what a task has counted, on its way to one partition. */
  private record Part(
      int partition, @Nullable ReportCounters counters, TrapGames.@Nullable Block traps)
      implements Serializable {}

  ReportJobs(Selection selection) {
    this.selection = selection;
    List<Slice> slices = selection.slices();
    long bytes = Slice.bytes(slices);
    runner = Engine.runnerFor(bytes);
    long taskBytes = Math.min(MOST_TASK_BYTES, bytes / TASKS_PER_CORE / runner.parallelism());
    tasks =
        slices.isEmpty()
            ? List.of(List.of())
            : Planner.pack(slices, Slice::bytes, Math.max(Planner.LEAST_TASK_BYTES, taskBytes));
  }

  Census census(KnownNames names) {
    Selection games = selection;
    return runner.spread(tasks).map(task -> census(games, task, names)).reduce(ReportJobs::merged);
  }

  OpeningSample sample(ReportScope scope) {
    Runner.Shared<ReportScope> shared = runner.share(scope);
    Selection games = selection;
    return runner
        .spread(tasks)
        .map(task -> sample(games, task, shared.get()))
        .reduce(ReportJobs::merged);
  }

  /** Counters and early mates share one shuffle, so that the games are read once. */
  ReportCounters count(
      ReportScope scope, Set<Section> chosen, ExplorerPositions positions, Progress progress) {
    int partitions = (int) (scope.counted() / GAMES_IN_PARTITION + 1);
    Runner.Shared<ReportScope> shared = runner.share(scope);
    Runner.Shared<ExplorerPositions> explored = runner.share(positions);
    HashSet<Section> sections = new HashSet<>(chosen);
    Selection games = selection;
    try (Runner.Meter meter = runner.meter(progress);
        Partitioned<Part> parts =
            runner
                .spread(tasks)
                .flatMap(
                    task ->
                        count(
                            games,
                            task,
                            new GameCounter(shared.get(), sections, explored.get(), partitions),
                            meter))
                .shuffle(partitions, Part::partition)) {
      return parts
          .mapPartitions(
              some -> gather(some, new ReportCounters(sections, explored.get()), shared.get()))
          .reduce(ReportJobs::merged);
    }
  }

  /** The games with these ids, in their order. */
  List<ListedGame> list(long[] sortedIds, Map<Integer, Source> sources, KnownNames names) {
    Runner.Shared<GameLister> lister = runner.share(new GameLister(sortedIds, sources, names));
    Selection games = selection;
    return runner
        .spread(tasks)
        .flatMap(task -> lister.get().list(games, task).iterator())
        .collect();
  }

  private static Census census(Selection selection, List<Slice> task, KnownNames names)
      throws IOException {
    Census census = new Census();
    for (Slice slice : task) {
      try (SelectedRows selected = selection.open(slice)) {
        ReportedRow row = new ReportedRow(selected.rows(), names);
        while (selected.next()) {
          census.add(row, selected.counts());
        }
      }
    }
    return census;
  }

  private static OpeningSample sample(Selection selection, List<Slice> task, ReportScope scope)
      throws IOException {
    OpeningSample sample = new OpeningSample();
    PlayedMoves played = new PlayedMoves(null);
    for (Slice slice : task) {
      try (SelectedRows selected = selection.open(slice)) {
        ReportedGame game = new ReportedGame(selected.rows(), played, scope);
        while (selected.next(id -> OpeningSample.includes(id, scope.counted()))) {
          if (selected.counts()) {
            game.load(selected.side());
            sample.add(game);
          }
        }
      }
    }
    return sample;
  }

  private static Iterator<Part> count(
      Selection selection, List<Slice> task, GameCounter counter, LongConsumer progress)
      throws IOException {
    for (Slice slice : task) {
      counter.read(selection, slice, progress);
    }
    List<Part> parts = new ArrayList<>();
    int partition =
        Math.floorMod(
            task.isEmpty() ? 0 : Long.hashCode(task.get(0).firstId()),
            counter.traps().partitions());
    parts.add(new Part(partition, counter.counters(), null));
    counter.traps().blocks().forEach(block -> parts.add(new Part(block.partition(), null, block)));
    return parts.iterator();
  }

  private static Iterator<ReportCounters> gather(
      Iterator<Part> parts, ReportCounters total, ReportScope scope) throws IOException {
    TrapLines lines = new TrapLines(scope);
    while (parts.hasNext()) {
      Part part = parts.next();
      if (part.counters != null) {
        total.merge(part.counters);
      } else if (part.traps != null) {
        lines.add(part.traps);
      }
    }
    total.traps().merge(lines.traps());
    return List.of(total).iterator();
  }

  private static <C extends Counter> C merged(C one, C other) {
    one.merge(other);
    return one;
  }
}
