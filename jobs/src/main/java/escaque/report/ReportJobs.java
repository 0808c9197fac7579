package escaque.report;

import escaque.console.Progress;
import escaque.report.counter.Counter;
import escaque.report.explorer.ExplorerPositions;
import escaque.report.explorer.OpeningSample;
import escaque.report.figures.Section;
import escaque.report.game.KnownNames;
import escaque.report.game.PlayedMoves;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.mates.TrapGames;
import escaque.report.mates.TrapLines;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The passes of a report over its games. Each brings the driver a result of bounded size, whether
 * Spark or threads run its tasks.
 */
final class ReportJobs {
  // The work that a pass does for each stored byte, which decides whether it repays Spark's start.
  private static final double CENSUS_WORK = 0.125;
  private static final double FETCHING_WORK = 0.25;
  private static final double COUNTING_WORK = 3;

  /** Games that are much alike take next to no room, but are no less work. */
  private static final long LEAST_GAME_BYTES = 100;

  /** Counters are large and start cold, so a report has fewer and longer tasks than most jobs. */
  private static final int TASKS_PER_CORE = 2;

  private static final long MOST_TASK_BYTES = 256L << 20;

  /** About one game in thirty is an early mate, so a partition holds some tens of megabytes. */
  private static final long GAMES_IN_PARTITION = 5_000_000;

  /** Some of what a task has counted, on its way to one partition. */
  private record ShuffledCounts(
      int partition, @Nullable ReportCounters counters, TrapGames.@Nullable Block traps)
      implements Serializable {}

  private ReportJobs() {}

  /** Has Spark start, if counting these games will need it, while the lighter passes run. */
  static void prepareToCount(ChosenGames games) {
    countingRunner(games);
  }

  static Census census(ChosenGames games, KnownNames names, Progress progress) {
    Runner runner = runnerFor(games, CENSUS_WORK);
    try (Runner.Meter meter = runner.meter(progress)) {
      return tasks(games, runner)
          .map(task -> Census.of(games, task, names, meter))
          .reduce(ReportJobs::merged);
    }
  }

  static OpeningSample sample(ChosenGames games, ReportScope scope) {
    Runner runner = runnerFor(games, FETCHING_WORK);
    Runner.Shared<ReportScope> shared = runner.share(scope);
    return tasks(games, runner)
        .map(task -> sample(games, task, shared.get()))
        .reduce(ReportJobs::merged);
  }

  /** Counters and early mates share one shuffle, so that the games are read once. */
  static ReportCounters count(
      ChosenGames games,
      ReportScope scope,
      Set<Section> chosen,
      ExplorerPositions positions,
      Progress progress) {
    Runner runner = countingRunner(games);
    int partitions = (int) (scope.counted() / GAMES_IN_PARTITION + 1);
    Runner.Shared<ReportScope> shared = runner.share(scope);
    Runner.Shared<ExplorerPositions> explored = runner.share(positions);
    HashSet<Section> sections = new HashSet<>(chosen);
    try (Runner.Meter meter = runner.meter(progress);
        Partitioned<ShuffledCounts> shuffled =
            tasks(games, runner)
                .flatMap(
                    task -> {
                      GameCounter counter =
                          new GameCounter(
                              shared.get(), sections, explored.get(), partitions, meter);
                      games.read(task, counter::actionOn);
                      return shuffled(counter, task);
                    })
                .shuffle(partitions, ShuffledCounts::partition)) {
      return shuffled
          .mapPartitions(
              some ->
                  gather(
                      some,
                      new ReportCounters(shared.get(), sections, explored.get()),
                      shared.get()))
          .reduce(ReportJobs::merged);
    }
  }

  static GameListing list(ChosenGames games, GameLister lister) {
    Runner runner = runnerFor(games, FETCHING_WORK);
    Runner.Shared<GameLister> shared = runner.share(lister);
    return tasks(games, runner)
        .map(task -> shared.get().list(games, task))
        .reduce(ReportJobs::merged);
  }

  private static Runner countingRunner(ChosenGames games) {
    return runnerFor(games, games.isNarrowed() ? FETCHING_WORK : COUNTING_WORK);
  }

  private static Runner runnerFor(ChosenGames games, double work) {
    return Engine.runnerFor((long) (work * weight(games)));
  }

  private static Partitioned<List<Slice>> tasks(ChosenGames games, Runner runner) {
    long even = weight(games) / TASKS_PER_CORE / runner.parallelism() + 1;
    long bytes = Math.max(Planner.LEAST_TASK_BYTES, Math.min(MOST_TASK_BYTES, even));
    List<Slice> slices =
        games.slices().stream()
            .flatMap(slice -> slice.cut(slice.bytes() * bytes / weight(slice) + 1).stream())
            .toList();
    return runner.spread(
        slices.isEmpty() ? List.of(List.of()) : Planner.pack(slices, ReportJobs::weight, bytes));
  }

  private static long weight(ChosenGames games) {
    return games.slices().stream().mapToLong(ReportJobs::weight).sum();
  }

  private static long weight(Slice slice) {
    return Math.max(slice.bytes(), LEAST_GAME_BYTES * slice.rows());
  }

  private static OpeningSample sample(ChosenGames games, List<Slice> task, ReportScope scope)
      throws IOException {
    OpeningSample sample = new OpeningSample();
    PlayedMoves played = new PlayedMoves(null);
    games.read(
        task,
        id -> OpeningSample.includes(id, scope.counted()),
        selected -> {
          ReportedGame game = new ReportedGame(selected, played, scope);
          return () -> {
            if (selected.counts()) {
              sample.add(game.load());
            }
          };
        });
    return sample;
  }

  private static Iterator<ShuffledCounts> shuffled(GameCounter counter, List<Slice> task) {
    int partition =
        Math.floorMod(task.isEmpty() ? 0 : task.get(0).firstId(), counter.traps().partitions());
    List<ShuffledCounts> shuffled =
        new ArrayList<>(List.of(new ShuffledCounts(partition, counter.finish(), null)));
    counter
        .traps()
        .blocks()
        .forEach(block -> shuffled.add(new ShuffledCounts(block.partition(), null, block)));
    return shuffled.iterator();
  }

  private static Iterator<ReportCounters> gather(
      Iterator<ShuffledCounts> shuffled, ReportCounters total, ReportScope scope)
      throws IOException {
    TrapLines lines = new TrapLines(scope);
    while (shuffled.hasNext()) {
      ShuffledCounts counts = shuffled.next();
      if (counts.counters != null) {
        total.merge(counts.counters);
      } else if (counts.traps != null) {
        lines.add(counts.traps);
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
