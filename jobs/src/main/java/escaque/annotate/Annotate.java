package escaque.annotate;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.console.Noun;
import escaque.console.Progress;
import escaque.export.ExportCounts;
import escaque.export.ExportTask;
import escaque.export.FilePacking;
import escaque.export.FilePart;
import escaque.export.format.Style;
import escaque.output.Outputs;
import escaque.output.Staging;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.run.ThreadRunner;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.List;

/**
 * Runs an engine over a selection of games. A shuffle brings all the occurrences of a position to
 * one task, which searches it once; another takes the results back to the tasks that write the
 * games.
 */
public final class Annotate {
  /** A task should search for long enough to repay its engine's start, and not hold up the end. */
  private static final int POSITIONS_PER_BUCKET = 2_000;

  private static final int LEAST_POSITIONS_PER_BUCKET = 100;
  private static final int BUCKETS_PER_CORE = 4;

  /** A rough average, used only to choose the number of buckets. */
  private static final int POSITIONS_PER_GAME = 70;

  /** The positions of more games than this would not fit in memory, where threads shuffle. */
  private static final long SMALL_JOB_GAMES = 20_000;

  private final Console console;
  private final EngineSettings settings;

  public Annotate(Console console, EngineSettings settings) {
    this.console = console;
    this.settings = settings;
  }

  /** Fails at once if this machine is to run the engine and has none. */
  public void requireEngine() {
    if (Engine.isLocal()) {
      settings.locate();
    }
  }

  /** Writes the games to a file or to standard output. */
  public AnnotationSummary write(Database database, Selection selection, String out)
      throws IOException {
    GameTasks plan = GameTasks.of(database, selection, console);
    Runner runner = runnerFor(plan.games());
    FilePacking packing = new FilePacking(Outputs.lastName(out), Style.Format.PGN);
    return Staging.throughFile(
        out, console, staging -> write(plan, packing, staging.reachedBy(runner), runner));
  }

  private AnnotationSummary write(
      GameTasks plan, FilePacking packing, Staging staging, Runner runner) throws IOException {
    String engine = engineName(runner) + ", " + settings.nodes() + " nodes";
    List<ExportTask> tasks = plan.tasks();
    long positions = POSITIONS_PER_GAME * plan.games();
    SavedResults saved =
        SavedResults.open(
            staging.keptBeside("resume"), engine, buckets(positions, runner.parallelism()));
    List<GameParts.Written> written;
    try (Partitioned<EngineJob.Request> requests =
        EngineJob.requests(runner.spread(tasks), saved)) {
      EngineJob.Remaining work = EngineJob.remaining(requests, saved);
      if (work.done() > 0) {
        console.note(
            Phrase.of(
                "Resuming: {0} of {1} are done.",
                "Se reanuda el análisis, que iba por {0} de {1}.",
                Counts.number(work.done()),
                Noun.POSITION.counted(work.done() + work.left())));
      }
      try (Progress progress =
              Progress.ofPositions(console, new Phrase("Searching", "Buscando"), work.left());
          Runner.Meter meter = runner.meter(progress)) {
        Partitioned<EngineJob.Answer> answers = EngineJob.search(requests, saved, settings, meter);
        written =
            new GameParts(runner.share(tasks), engine, console.language(), packing, staging.files())
                .write(answers);
      }
    }
    List<FilePart> parts = written.stream().map(GameParts.Written::part).toList();
    ExportCounts games = FilePart.publish(parts, "", packing, staging, runner);
    Findings findings =
        written.stream().map(GameParts.Written::findings).reduce(Findings.NONE, Findings::plus);
    if (findings.incomplete() == 0) {
      saved.folder().delete("");
    }
    return new AnnotationSummary(engine, games, findings);
  }

  /** The engines work outside the heap, so every core gets a task even if the heap is small. */
  private static Runner runnerFor(long games) {
    int cores = Runtime.getRuntime().availableProcessors();
    if (Engine.runnerFor(0) instanceof ThreadRunner) {
      if (games <= SMALL_JOB_GAMES) {
        return new ThreadRunner(cores);
      }
      Engine.useMaster("local[" + cores + "]");
    }
    return Engine.runnerFor(Long.MAX_VALUE);
  }

  /** A task asks, since a cluster's driver need have no engine. */
  private String engineName(Runner runner) {
    Partitioned.Step<EngineSettings, String> ask =
        own -> {
          try (UciEngine engine = new UciEngine(own)) {
            return engine.name();
          }
        };
    return runner.spread(List.of(settings)).map(ask).collect().get(0);
  }

  private static int buckets(long positions, int cores) {
    long perCore = Math.min(BUCKETS_PER_CORE, positions / LEAST_POSITIONS_PER_BUCKET / cores);
    long rounds = Math.max(1, Math.max(perCore, positions / POSITIONS_PER_BUCKET / cores));
    return (int) Math.min(rounds * cores, EngineJob.MOST_BUCKETS);
  }
}
