package escaque.cli;

import escaque.console.Console;
import escaque.spark.Engine;
import escaque.sql.OutputFormat;
import escaque.sql.Query;
import escaque.store.Database;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sql",
    description = {
      "Query a database in Spark SQL.",
      "The views are games, moves and problems; `DESCRIBE moves` lists a view's columns. The chess"
          + " functions include fen_at(start_fen, moves, ply), reaches(start_fen, moves, fen) and"
          + " material_of(fen)."
    })
final class SqlCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "QUERY", description = "One statement, in quotes.")
  private String query = "";

  @Option(names = "--db", required = true, paramLabel = "DIR", description = "The database.")
  private String directory = "";

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), csv or jsonl.")
  private OutputFormat format = OutputFormat.TABLE;

  @Mixin private SparkFlags spark;

  SqlCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    Engine.startInBackground();
    Query.run(console, Database.open(directory), query, format);
    return 0;
  }
}
