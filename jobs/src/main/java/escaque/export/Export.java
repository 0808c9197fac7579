package escaque.export;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.Progress;
import escaque.output.Outputs;
import escaque.output.Staging;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.select.Portion;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.table.Database;
import java.io.IOException;
import java.util.List;

/** Writes a selection of games as text, in input order. */
public final class Export {
  /** The stored bytes of one task whose text may have to be held in memory. */
  private static final long HELD_TASK_BYTES = 8 << 20;

  /** Threads shuffle in memory, so a split goes to Spark at a smaller size than other jobs. */
  private static final int SPLIT_WEIGHT = 8;

  /** The tasks of an export, of which there is at least one, and what runs them. */
  record Job(List<ExportTask> tasks, Style style, Runner runner, Runner.Meter meter) {}

  private final Console console;
  private final Database database;
  private final Style style;
  private final Selection selection;

  public Export(Console console, Database database, Selection selection, Style style) {
    this.console = console;
    this.database = database;
    this.selection = selection;
    this.style = style;
  }

  /** Writes to standard output, a file or a folder of parts. */
  public ExportCounts write(String out) throws IOException {
    FilePacking packing = packing(out);
    if (Staging.isFolder(out)) {
      try (Staging staging = Staging.forFolder(out)) {
        return run(
            Planner.MOST_TASK_BYTES,
            1,
            job -> PartedExport.toFolder(job, packing, staging.reachedBy(job.runner())));
      }
    }
    if (!Engine.isLocal() && !OutputFile.isStream(out)) {
      try (Staging staging = Staging.forFile(out)) {
        if (staging.isReachedBy(Engine.runnerFor(0))) {
          return run(Planner.MOST_TASK_BYTES, 1, job -> PartedExport.toFile(job, packing, staging));
        }
      }
    }
    try (OutputFile file = Outputs.open(out, console, List.of())) {
      return run(HELD_TASK_BYTES, 1, job -> StreamedExport.write(job, packing, file));
    }
  }

  /** Writes a folder with a file for each event, player, year or opening. */
  public ExportCounts split(SplitBy by, String out) throws IOException {
    try (Staging staging = Staging.forFolder(out)) {
      return run(
          HELD_TASK_BYTES,
          SPLIT_WEIGHT,
          job -> SplitExport.write(job, by, packing(out), staging.reachedBy(job.runner())));
    }
  }

  private FilePacking packing(String out) {
    return new FilePacking(Outputs.lastName(out), style.format());
  }

  private ExportCounts run(
      long mostTaskBytes, int weight, Partitioned.Step<Job, ExportCounts> writing)
      throws IOException {
    long bytes = ExportTask.bytes(selection);
    Runner runner = Engine.runnerFor(weight * bytes);
    long taskBytes = Math.min(mostTaskBytes, Planner.taskBytes(bytes, runner.parallelism()));
    List<ExportTask> tasks = ExportTask.plan(database, selection, style, taskBytes);
    long games = selection.portions().stream().mapToLong(Portion::games).sum();
    try (Progress progress = Progress.ofGames(console, "Exporting", games);
        Runner.Meter meter = runner.meter(progress)) {
      return writing.apply(new Job(tasks, style, runner, meter));
    }
  }
}
