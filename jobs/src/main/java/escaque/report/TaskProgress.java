package escaque.report;

import escaque.console.Progress;
import escaque.spark.Engine;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Advances a bar as the tasks of a job end. */
final class TaskProgress extends SparkListener implements AutoCloseable {
  private final Progress progress;
  private final long step;

  TaskProgress(Progress progress, long total, int tasks) {
    this.progress = progress;
    this.step = total / tasks;
    Engine.context().sc().addSparkListener(this);
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd end) {
    progress.advance(step);
  }

  @Override
  public void close() {
    Engine.context().sc().removeSparkListener(this);
  }
}
