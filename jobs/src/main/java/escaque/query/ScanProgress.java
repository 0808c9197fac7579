package escaque.query;

import escaque.console.Progress;
import escaque.spark.Engine;
import java.util.function.Supplier;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Moves a bar by the rows that Spark's tasks have read. */
final class ScanProgress extends SparkListener {
  private final Progress progress;

  private ScanProgress(Progress progress) {
    this.progress = progress;
  }

  /** Shows the bar while the work runs, and wipes it afterwards. */
  static <T> T during(Progress progress, Supplier<T> work) {
    ScanProgress listener = new ScanProgress(progress);
    Engine.context().sc().addSparkListener(listener);
    try {
      return work.get();
    } finally {
      Engine.context().sc().removeSparkListener(listener);
      progress.close();
    }
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd task) {
    if (task.taskInfo().successful()) {
      progress.advance(task.taskMetrics().inputMetrics().recordsRead());
    }
  }
}
