package escaque.spark;

import escaque.console.Progress;
import escaque.run.OrderedResults;
import escaque.run.Partitioned;
import escaque.run.Runner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Runs tasks on Spark. It is started when the first job needs it. */
final class SparkRunner implements Runner {
  /** Tasks that run in the driver's own process find here where their results and progress go. */
  private static final Map<UUID, Consumer<Object>> RECEIVERS = new ConcurrentHashMap<>();

  /** The driver's heap that the results of one task on another machine may need. */
  private static final long HEAP_PER_REMOTE_TASK = 128L << 20;

  @Override
  public int parallelism() {
    return Engine.parallelism();
  }

  @Override
  public <V> Shared<V> share(V value) {
    Broadcast<V> broadcast = Engine.context().broadcast(value);
    return broadcast::value;
  }

  @Override
  public Meter meter(Progress progress) {
    return new SparkMeter(progress);
  }

  @Override
  public <T> Partitioned<T> spread(List<T> items) {
    return new Rdd<>(Engine.context().parallelize(items, Math.max(1, items.size())));
  }

  /** Each task is a job of its own: one job for all would finish them faster than a pipe reads. */
  @Override
  public <T, R> OrderedResults<R> inOrder(
      Iterator<? extends T> items, StreamingTask<T, R> task, OrderedResults.Lookahead lookahead) {
    long fitInHeap =
        Runtime.getRuntime().maxMemory() / HEAP_PER_REMOTE_TASK / lookahead.tasksPerThread();
    // With more jobs than cores, later tasks could fill every core while they wait for the reader.
    long jobs = Engine.isLocal() ? parallelism() : Math.max(1, Math.min(parallelism(), fitInHeap));
    StreamingTask<T, R> submit = (item, results) -> runJob(item, task, results);
    return new OrderedResults<>(items, submit, (int) jobs, lookahead);
  }

  @SuppressWarnings("unchecked") // Only this job's task knows the id, and it sends results.
  private static <T, R> void runJob(T item, StreamingTask<T, R> task, Consumer<R> results) {
    UUID id = UUID.randomUUID();
    RECEIVERS.put(id, result -> results.accept((R) result));
    // A task in this process may be waiting for the reader, which only an interrupt ends.
    Engine.context().setInterruptOnCancel(true);
    JavaFutureAction<List<R>> job =
        Engine.context()
            .parallelize(List.of(item), 1)
            .<R>flatMap(own -> runTask(id, own, task))
            .collectAsync();
    try {
      job.get().forEach(results);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      job.cancel(true);
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      RECEIVERS.remove(id);
    }
  }

  /** Gives the results that could not be handed over directly. */
  private static <T, R> Iterator<R> runTask(UUID id, T item, StreamingTask<T, R> task)
      throws IOException {
    List<R> kept = new ArrayList<>();
    Consumer<Object> receiver = RECEIVERS.get(id);
    task.run(item, receiver == null ? kept::add : receiver::accept);
    return kept.iterator();
  }

  /** Tasks in this process move the bar as they go; others, when they end. */
  private static final class SparkMeter implements Meter {
    private static final long serialVersionUID = 1L;

    private final UUID id = UUID.randomUUID();
    private final LongAccumulator remote = Engine.context().sc().longAccumulator();
    private final transient SparkListener listener;

    SparkMeter(Progress progress) {
      RECEIVERS.put(id, amount -> progress.advance((Long) amount));
      listener =
          new SparkListener() {
            private long shown;

            @Override
            public void onTaskEnd(SparkListenerTaskEnd end) {
              long done = remote.sum();
              progress.advance(done - shown);
              shown = done;
            }
          };
      Engine.context().sc().addSparkListener(listener);
    }

    @Override
    public void accept(long amount) {
      TaskContext task = TaskContext.get();
      if (task != null) {
        task.killTaskIfInterrupted();
      }
      Consumer<Object> receiver = RECEIVERS.get(id);
      if (receiver == null) {
        remote.add(amount);
      } else {
        receiver.accept(amount);
      }
    }

    @Override
    public void close() {
      RECEIVERS.remove(id);
      Engine.context().sc().removeSparkListener(listener);
    }
  }

  /** For keys that are a partition's number and an item. */
  private static final class ByRoute extends Partitioner {
    private static final long serialVersionUID = 1L;

    private final int partitions;

    ByRoute(int partitions) {
      this.partitions = partitions;
    }

    @Override
    public int numPartitions() {
      return partitions;
    }

    @Override
    public int getPartition(Object key) {
      return (Integer) ((Tuple2<?, ?>) key)._1();
    }
  }

  private record Rdd<T>(JavaRDD<T> items) implements Partitioned<T> {
    /** With more partitions than this, results are merged on the executors first. */
    private static final int MERGED_ON_DRIVER = 32;

    @Override
    public <R> Partitioned<R> mapPartitions(Step<Iterator<T>, Iterator<R>> step) {
      return new Rdd<>(items.mapPartitions(step::apply));
    }

    @Override
    public Partitioned<T> shuffle(int partitions, Step<T, Integer> route) {
      return new Rdd<>(
          items
              .mapToPair(item -> new Tuple2<>(route.apply(item), item))
              .partitionBy(new HashPartitioner(partitions))
              .values());
    }

    @Override
    public Partitioned<T> shuffleSorted(int partitions, Step<T, Integer> route, Order<T> order) {
      Order<Tuple2<Integer, T>> byItem = (one, other) -> order.compare(one._2(), other._2());
      return new Rdd<>(
          items
              .mapToPair(item -> new Tuple2<>(new Tuple2<>(route.apply(item), item), true))
              .repartitionAndSortWithinPartitions(new ByRoute(partitions), byItem)
              .map(pair -> pair._1()._2()));
    }

    @Override
    public Partitioned<T> cache() {
      return new Rdd<>(items.persist(StorageLevel.DISK_ONLY()));
    }

    @Override
    public T reduce(Merge<T> merge) {
      return items.getNumPartitions() > MERGED_ON_DRIVER
          ? items.treeReduce(merge::apply)
          : items.reduce(merge::apply);
    }

    @Override
    public List<T> collect() {
      return items.collect();
    }

    @Override
    public void close() {
      items.unpersist(false);
      items.rdd().cleanShuffleDependencies(false);
    }
  }
}
