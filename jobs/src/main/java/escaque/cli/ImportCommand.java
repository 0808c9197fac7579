package escaque.cli;

import escaque.console.Console;
import escaque.importer.Importer;
import escaque.spark.Engine;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Add games to a Parquet database, bad ones included.")
final class ImportCommand implements Runnable {
  private final Console console;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A file, a folder, or -.")
  private List<String> paths = new ArrayList<>();

  @Option(
      names = "--db",
      required = true,
      paramLabel = "DIR",
      description = "The database's folder; it is made if need be.")
  private String directory = "";

  @Mixin private OpeningFlags openings;
  @Mixin private ReadFlags read;
  @Mixin private SparkFlags spark;

  ImportCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    spark.apply();
    Engine.startInBackground();
    new Importer(console, read.options(), openings.book()).run(paths, directory);
  }
}
