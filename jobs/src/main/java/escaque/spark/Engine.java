package escaque.spark;

import escaque.input.Storage;
import escaque.run.Runner;
import escaque.run.ThreadRunner;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.Utils;
import org.jspecify.annotations.Nullable;

/**
 * The one Spark of this process. Under spark-submit it is the one that was asked for there;
 * otherwise it is embedded: on loopback only, with no web UI, no log and no files in the working
 * folder.
 */
public final class Engine {
  private static final String LOOPBACK = "127.0.0.1";

  /** Tasks share one heap, so a small heap on a large machine gets fewer of them at once. */
  private static final long HEAP_PER_TASK = 192L << 20;

  /** On one machine, work on fewer stored bytes than this takes no longer than Spark's start. */
  private static final long SMALL_JOB_BYTES = 256L << 20;

  private static final Object STARTING = new Object();
  private static volatile @Nullable String master;
  private static volatile boolean expectsQueries;
  private static @Nullable JavaSparkContext context;

  static {
    if (!isSubmitted() && System.getenv("ESCAQUE_DEBUG") == null) {
      // Having no logger at all also saves the half second that Log4j takes to start.
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      System.setProperty("slf4j.internal.verbosity", "ERROR");
      System.setProperty(
          "log4j.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
      System.setProperty("log4j2.simplelogLevel", "OFF");
    }
  }

  private Engine() {}

  public static boolean isSubmitted() {
    return Boolean.getBoolean("SPARK_SUBMIT");
  }

  /** Chooses where jobs run from now on; null is the default. */
  public static void useMaster(@Nullable String url) {
    master = url;
  }

  /**
   * Spark for a job that reads this many bytes, or this process's threads if they are few and the
   * user has named no master.
   */
  public static Runner runnerFor(long bytes) {
    if (bytes <= SMALL_JOB_BYTES && master == null && System.getProperty("spark.master") == null) {
      return new ThreadRunner(localThreads());
    }
    startInBackground();
    return new SparkRunner();
  }

  /** Says, before Spark starts, that a user's query may shuffle whole rows. */
  public static void expectQueries() {
    expectsQueries = true;
  }

  /** Starts Spark while the caller does other work. A failure is left for {@link #context}. */
  public static void startInBackground() {
    Thread starter = new Thread(Engine::context, "spark-start");
    starter.setDaemon(true);
    starter.setUncaughtExceptionHandler((thread, failure) -> {});
    starter.start();
  }

  /** For RDD jobs, which start seconds sooner than SQL. */
  public static JavaSparkContext context() {
    synchronized (STARTING) {
      String wanted = master();
      if (context != null && (context.sc().isStopped() || !context.master().equals(wanted))) {
        context.stop();
        context = null;
      }
      if (context == null) {
        context = start(wanted);
      }
      return context;
    }
  }

  public static SparkSession session() {
    return SparkSession.builder().sparkContext(context().sc()).getOrCreate();
  }

  /** How many tasks run at once. Embedded, this does not wait for Spark to start. */
  public static int parallelism() {
    return master().equals(defaultMaster()) ? localThreads() : context().defaultParallelism();
  }

  /** How many threads this process may keep busy; on a cluster it is only the driver. */
  public static int threadsHere() {
    return isLocal(master()) ? parallelism() : 1;
  }

  /** Local files, standard input, and any Hadoop file system. */
  public static Storage storage() {
    return new HadoopStorage();
  }

  /** Whether Spark's tasks run in this process. */
  public static boolean isLocal() {
    return isLocal(master());
  }

  private static String master() {
    String chosen = master;
    return chosen != null ? chosen : System.getProperty("spark.master", defaultMaster());
  }

  private static boolean isLocal(String url) {
    return url.startsWith("local");
  }

  private static String defaultMaster() {
    return "local[" + localThreads() + "]";
  }

  private static int localThreads() {
    Runtime runtime = Runtime.getRuntime();
    long fitInHeap = Math.max(1, runtime.maxMemory() / HEAP_PER_TASK);
    return (int) Math.min(runtime.availableProcessors(), fitInHeap);
  }

  private static JavaSparkContext start(String url) {
    SparkConf conf = isSubmitted() ? new SparkConf() : embedded(url);
    conf.setMaster(url).setIfMissing("spark.app.name", "escaque");
    try {
      return JavaSparkContext.fromSparkContext(SparkContext.getOrCreate(conf));
    } catch (Exception e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new UserError(
          Phrase.of(
              "cannot start Spark on {0}: {1}",
              "no se puede iniciar Spark en {0}: {1}", url, reason),
          e);
    }
  }

  /** Any of these can be overridden by a system property. */
  private static SparkConf embedded(String url) {
    boolean isLocal = isLocal(url);
    boolean staysOnThisMachine = isLocal || url.matches(".*//(localhost|127\\.[.\\d]+):\\d+");
    if (staysOnThisMachine) {
      // Spark otherwise looks up the machine's name, and dies if it does not resolve.
      Utils.setCustomHostname(LOOPBACK);
    }
    Path unused = Path.of(System.getProperty("java.io.tmpdir"), "escaque-warehouse");
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.sql.warehouse.dir", unused.toUri().toString())
            .setIfMissing("spark.sql.session.timeZone", "UTC")
            .setIfMissing("spark.sql.artifact.isolation.enabled", "false")
            .setIfMissing("spark.metrics.staticSources.enabled", "false")
            .setIfMissing("spark.metrics.appStatusSource.enabled", "false")
            .setIfMissing("spark.metrics.executorMetricsSource.enabled", "false")
            // What a report keeps between its jobs is dense already.
            .setIfMissing("spark.rdd.compress", "false")
            // Out of memory, a task must fail the job with a message, not end the process mutely.
            .setIfMissing("spark.executor.killOnFatalError.depth", isLocal ? "0" : "5")
            .setIfMissing("spark.hadoop.fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem");
    if (staysOnThisMachine) {
      conf.setIfMissing("spark.driver.host", LOOPBACK);
      conf.setIfMissing("spark.driver.bindAddress", LOOPBACK);
    }
    if (isLocal) {
      // One process needs no native network library, which is slow to unpack.
      conf.setIfMissing("spark.io.mode.default", "NIO");
      // Our own shuffles are small and cross no network, so packing them only takes time.
      conf.setIfMissing("spark.shuffle.compress", String.valueOf(expectsQueries));
      // These only serve to tell a faulty network from a faulty disk.
      conf.setIfMissing("spark.shuffle.checksum.enabled", "false");
      conf.setIfMissing("spark.sql.shuffle.partitions", String.valueOf(4 * localThreads()));
    } else {
      conf.setIfMissing("spark.jars", String.join(",", JavaSparkContext.jarOfClass(Engine.class)));
    }
    return conf;
  }
}
