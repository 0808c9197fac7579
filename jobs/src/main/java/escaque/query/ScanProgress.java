package escaque.query;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.spark.Engine;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Moves a bar of games by the tasks that have read their share of the database. */
final class ScanProgress extends SparkListener {
  private final Progress progress;
  private final long games;

  /** The number of tasks in each stage that reads no other. */
  private final Map<Integer, Integer> scans = new HashMap<>();

  private ScanProgress(Progress progress, long games) {
    this.progress = progress;
    this.games = games;
  }

  /** Shows the bar while the work runs, and wipes it afterwards. */
  static <T> T during(Console console, long games, Work<T> work) throws IOException {
    Progress progress = Progress.ofGames(console, new Phrase("Querying", "Consultando"), games);
    ScanProgress listener = new ScanProgress(progress, games);
    Engine.context().sc().addSparkListener(listener);
    try {
      return work.run();
    } finally {
      Engine.context().sc().removeSparkListener(listener);
      progress.close();
    }
  }

  /** Runs Spark jobs. */
  interface Work<T> {
    T run() throws IOException;
  }

  @Override
  public void onStageSubmitted(SparkListenerStageSubmitted stage) {
    if (stage.stageInfo().parentIds().isEmpty()) {
      scans.put(stage.stageInfo().stageId(), stage.stageInfo().numTasks());
    }
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd task) {
    Integer tasks = scans.get(task.stageId());
    if (tasks != null && task.taskInfo().successful()) {
      progress.advance(games / tasks);
    }
  }
}
