package escaque.export;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.Progress;
import escaque.export.format.Style;
import escaque.names.Events;
import escaque.names.StoredNames;
import escaque.output.Outputs;
import escaque.output.Staging;
import escaque.people.People;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a selection of games as text, in input order. */
public final class Export {
  /** The stored bytes of one task whose text may have to be held in memory. */
  private static final long HELD_TASK_BYTES = 4 << 20;

  /** Threads shuffle in memory, so a split goes to Spark at a smaller size than other jobs. */
  private static final int SPLIT_WEIGHT = 8;

  /** The tasks of an export, of which there is at least one, and what runs them. */
  record Job(List<ExportTask> tasks, Style style, Runner runner, Runner.Meter meter) {}

  private final Console console;
  private final Database database;
  private final Style style;
  private final Selection selection;
  private final @Nullable SplitBy splitBy;

  public Export(
      Console console,
      Database database,
      Selection selection,
      Style style,
      @Nullable SplitBy splitBy) {
    this.console = console;
    this.database = database;
    this.selection = selection;
    this.style = style;
    this.splitBy = splitBy;
  }

  /** Writes to standard output, a file or a folder. */
  public ExportCounts write(String out) throws IOException {
    if (splitBy != null) {
      return split(splitBy, out);
    }
    FilePacking packing = packing(out);
    if (Staging.isFolder(out)) {
      try (Staging staging = Staging.forFolder(out)) {
        return run(
            Planner.MOST_TASK_BYTES,
            job -> PartedExport.toFolder(job, packing, staging.reachedBy(job.runner())));
      }
    }
    if (!Engine.isLocal() && !OutputFile.isStream(out)) {
      try (Staging staging = Staging.forFile(out)) {
        if (staging.isReachedBy(Engine.runnerFor(0))) {
          return run(Planner.MOST_TASK_BYTES, job -> PartedExport.toFile(job, packing, staging));
        }
      }
    }
    try (OutputFile file = Outputs.open(out, console, List.of())) {
      // Only a task in this process can pass its text on before it ends.
      long taskBytes = HELD_TASK_BYTES * (Engine.isLocal() ? selection.speedup() : 1);
      return run(taskBytes, job -> StreamedExport.write(job, packing, file));
    }
  }

  /** Writes a folder with a file for each event, player, year or opening. */
  private ExportCounts split(SplitBy by, String out) throws IOException {
    try (Staging staging = Staging.forFolder(out)) {
      return run(
          HELD_TASK_BYTES,
          job ->
              SplitExport.write(
                  job, by, Events.of(database), packing(out), staging.reachedBy(job.runner())));
    }
  }

  /** What would become of the games; nothing is written. */
  public ExportCounts count() throws IOException {
    return run(
        Planner.MOST_TASK_BYTES,
        job -> {
          Runner.Meter meter = job.meter();
          return job.runner()
              .spread(job.tasks())
              .map(task -> task.count(meter))
              .reduce(ExportCounts::plus);
        });
  }

  private FilePacking packing(String out) {
    return new FilePacking(Outputs.lastName(out), style.format());
  }

  private ExportCounts run(long mostTaskBytes, Partitioned.Step<Job, ExportCounts> writing)
      throws IOException {
    long bytes = Slice.bytes(selection.slices());
    Runner runner =
        Engine.runnerFor(splitBy == null ? bytes / selection.speedup() : SPLIT_WEIGHT * bytes);
    long taskBytes = Math.min(mostTaskBytes, Planner.taskBytes(bytes, runner.parallelism()));
    boolean needsPeople = style.isStandard() || splitBy == SplitBy.PLAYER;
    Runner.Shared<People> people =
        needsPeople ? runner.share(StoredNames.people(database)) : () -> People.NONE;
    List<ExportTask> tasks = ExportTask.blank(database, selection, style, people).plan(taskBytes);
    long games = Slice.rows(selection.slices());
    try (Progress progress =
            Progress.ofGames(console, new Phrase("Exporting", "Exportando"), games);
        Runner.Meter meter = runner.meter(progress)) {
      return writing.apply(new Job(tasks, style, runner, meter));
    }
  }
}
