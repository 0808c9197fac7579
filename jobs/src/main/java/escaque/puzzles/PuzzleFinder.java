package escaque.puzzles;

import escaque.analysis.solver.MateSolver;
import escaque.console.Console;
import escaque.console.Progress;
import escaque.names.Events;
import escaque.people.People;
import escaque.report.game.KnownNames;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.select.Filters;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Searches a database's games until it has enough puzzles, or has searched them all. */
public record PuzzleFinder(Console console, Filters filters, PuzzleRequest request) {
  /** A game takes far longer to search than to read, so even a few are shared among the cores. */
  private static final int TASKS_PER_CORE = 4;

  private record Job(
      Runner runner,
      Selection selection,
      Runner.Shared<KnownNames> names,
      List<List<Slice>> tasks) {}

  /** The subject is what the worksheet calls the collection. */
  public PuzzleSet in(Database database, String subject) {
    Selection selection = Selection.of(database, filters, console::note);
    long bytes = Slice.bytes(selection.slices());
    Runner runner = Engine.runnerFor(bytes);
    long taskBytes =
        Math.min(Planner.MOST_TASK_BYTES, bytes / runner.parallelism() / TASKS_PER_CORE + 1);
    List<Slice> slices =
        selection.slices().stream().flatMap(slice -> slice.cut(taskBytes).stream()).toList();
    List<List<Slice>> tasks = Planner.pack(slices, Slice::bytes, taskBytes);
    long games =
        tasks.isEmpty()
            ? 0
            : runner.spread(tasks).map(some -> count(selection, some)).reduce(Long::sum);
    Job job =
        new Job(
            runner,
            selection,
            runner.share(new KnownNames(People.NONE, Events.of(database))),
            tasks);

    SearchDepths depths = request.isWhole() ? SearchDepths.WHOLE : SearchDepths.among(games);
    PuzzleSearch.Findings found =
        games == 0 ? new PuzzleSearch.Findings(request) : search(job, depths, games);
    while (found.shortlist().choose().size() < request.count()
        && !depths.coversEveryGame(request.longest())) {
      depths = depths.widened();
      found = search(job, depths, games);
    }

    Map<Integer, String> files = new HashMap<>();
    database.sources().forEach(source -> files.put(source.id(), source.name()));
    MateSolver solver = new MateSolver();
    MateNamer namer = new MateNamer();
    List<SolvedPuzzle> puzzles = new ArrayList<>();
    for (PuzzleCandidate chosen : found.shortlist().choose()) {
      String file = Objects.requireNonNull(files.get(chosen.game().header().source()));
      puzzles.add(SolvedPuzzle.of(chosen, file, request, solver, namer));
    }
    return new PuzzleSet(
        subject,
        filters,
        request,
        games,
        games == 0 ? selection.noMatch() : null,
        puzzles,
        found.missed());
  }

  private PuzzleSearch.Findings search(Job job, SearchDepths depths, long games) {
    Runner runner = job.runner();
    Selection selection = job.selection();
    Runner.Shared<KnownNames> names = job.names();
    PuzzleRequest wanted = request;
    boolean isForPlayer = filters.hasPlayer();
    try (Progress progress =
            Progress.ofGames(
                console, new Phrase("Searching", "Buscando"), depths.searchedAmong(games));
        Runner.Meter meter = runner.meter(progress)) {
      return runner
          .spread(job.tasks())
          .map(
              some ->
                  new PuzzleSearch(wanted, depths, isForPlayer)
                      .over(selection, names.get(), some, meter))
          .reduce(PuzzleSearch.Findings::merge);
    }
  }

  private static long count(Selection selection, List<Slice> slices) throws IOException {
    long count = 0;
    for (Slice slice : slices) {
      try (SelectedRows games = selection.open(slice)) {
        while (games.next()) {
          count += games.counts() ? 1 : 0;
        }
      }
    }
    return count;
  }
}
