package escaque.spark;

import escaque.text.UserError;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.ShutdownHookManager;
import scala.collection.Iterator;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/** A Spark job with a task for each item, whose results can be used in order while it runs. */
public final class OrderedJob<R> implements AutoCloseable {
  /** Tasks in this process report progress as they go; others, when their result is taken. */
  private static final Map<UUID, LongConsumer> WATCHERS = new ConcurrentHashMap<>();

  /** What a task does with its item. */
  public interface Work<T, R> extends Serializable {
    R apply(T item, LongConsumer progress) throws IOException;
  }

  private record Done<R>(R result, long unreported) implements Serializable {}

  private final UUID id = UUID.randomUUID();
  private final List<CompletableFuture<Done<R>>> results = new ArrayList<>();
  private final LongConsumer progress;
  private final FutureAction<BoxedUnit> job;
  private int taken;

  /** Starts the job. There must be at least one item; items and results must be serialisable. */
  public <T> OrderedJob(List<T> items, Work<T, R> work, LongConsumer progress) {
    this.progress = progress;
    items.forEach(item -> results.add(new CompletableFuture<>()));
    JavaSparkContext spark = Engine.context();
    WATCHERS.put(id, this::report);
    List<Object> partitions = IntStream.range(0, items.size()).<Object>mapToObj(i -> i).toList();
    job =
        spark
            .sc()
            .submitJob(
                spark.parallelize(items, items.size()).rdd(),
                new Task<>(id, work),
                CollectionConverters.asScala(partitions).toSeq(),
                (index, done) -> {
                  results.get((Integer) index).complete(done);
                  return BoxedUnit.UNIT;
                },
                () -> BoxedUnit.UNIT);
    job.onComplete(
        outcome -> {
          if (outcome.isFailure()) {
            results.forEach(result -> result.completeExceptionally(reason(outcome.failed().get())));
          }
          return BoxedUnit.UNIT;
        },
        ExecutionContext.fromExecutor(Runnable::run));
  }

  /** Waits for the result of the next item. */
  public R next() {
    Done<R> done = results.get(taken++).join();
    progress.accept(done.unreported());
    return done.result();
  }

  /** Stops the tasks that are left. */
  @Override
  public void close() {
    synchronized (this) {
      WATCHERS.remove(id);
    }
    if (taken < results.size() && !job.isCompleted()) {
      job.cancel();
    }
  }

  /** Tasks take a moment to stop, and must not bring the bar back meanwhile. */
  private synchronized void report(long amount) {
    if (WATCHERS.containsKey(id)) {
      progress.accept(amount);
    }
  }

  /** Ctrl-C stops Spark first, which fails the job. */
  private static Throwable reason(Throwable failure) {
    return ShutdownHookManager.inShutdown() ? new UserError("interrupted", failure) : failure;
  }

  private static final class Task<T, R> extends AbstractFunction1<Iterator<T>, Done<R>>
      implements Serializable {
    private static final long serialVersionUID = 1L;

    private final UUID job;
    private final Work<T, R> work;

    Task(UUID job, Work<T, R> work) {
      this.job = job;
      this.work = work;
    }

    @Override
    public Done<R> apply(Iterator<T> items) {
      TaskContext task = TaskContext.get();
      long[] unreported = {0};
      LongConsumer watcher = WATCHERS.getOrDefault(job, amount -> unreported[0] += amount);
      try {
        R result =
            work.apply(
                items.next(),
                amount -> {
                  task.killTaskIfInterrupted();
                  watcher.accept(amount);
                });
        return new Done<>(result, unreported[0]);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
