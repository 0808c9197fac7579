package escaque.cli;

import escaque.spark.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs a Spark job. */
final class SparkFlags {
  @Option(
      names = "--master",
      paramLabel = "URL",
      description =
          "Where Spark runs, such as local[4] or spark://host:7077. By default, in this process on"
              + " every core.")
  private @Nullable String master;

  /** Call this first: it also silences the libraries' logs. */
  void apply() {
    Engine.useMaster(master);
  }
}
