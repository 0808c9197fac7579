package escaque.release;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** A Spark distribution that is not the one we build with. */
final class SparkHome {
  /** Short runs are mostly start-up, which the first compiler alone does soonest. */
  private static final String DEFAULTS =
      """
      spark.ui.enabled false
      spark.sql.shuffle.partitions 4
      spark.driver.extraJavaOptions -XX:+UseSerialGC -XX:TieredStopAtLevel=1
      spark.executor.extraJavaOptions -XX:+UseSerialGC -XX:TieredStopAtLevel=1
      """;

  private SparkHome() {}

  /** A shell with Spark on its PATH and on loopback, and the thin jar in its folder. */
  static Shell shell(Path scratch) throws Exception {
    String home = System.getenv("SPARK_HOME");
    assumeTrue(home != null && System.getenv("PYSPARK_PYTHON") != null, "needs PySpark");
    Path settings = Files.createDirectories(scratch.resolve("conf"));
    Files.writeString(settings.resolve("spark-defaults.conf"), DEFAULTS);
    Shell shell = Release.shell(scratch).onPath(Path.of(home, "bin"));
    shell.set("SPARK_CONF_DIR", settings).set("LC_ALL", "C.UTF-8");
    shell.set("SPARK_LOCAL_IP", "127.0.0.1").set("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
    shell.output("cp \"$RELEASE/escaque-spark.jar\" .");
    return shell;
  }
}
