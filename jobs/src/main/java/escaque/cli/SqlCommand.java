package escaque.cli;

import escaque.console.Console;
import escaque.query.Query;
import escaque.query.ResultFormat;
import escaque.spark.Engine;
import escaque.store.table.Database;
import java.io.IOException;

final class SqlCommand extends Command {
  private final Flag<String> query = parameter("QUERY", "One statement, in quotes.");
  private final Flag<String> directory = required("--db DIR", "The database.");
  private final Flag<ResultFormat> format =
      option("--format FORMAT", ResultFormat.class, "table (default), csv or jsonl.");
  private final SparkFlags spark = include(new SparkFlags());

  SqlCommand(Console console) {
    super(
        console,
        "Query a database in Spark SQL.",
        "The views are games, moves and problems; `DESCRIBE moves` lists a view's columns. The chess"
            + " functions include fen_at(start_fen, moves, ply), reaches(start_fen, moves, fen) and"
            + " material_of(fen).");
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    Engine.expectQueries();
    Engine.startInBackground();
    Query.run(
        console, Database.open(directory.value()), query.value(), format.or(ResultFormat.TABLE));
    return 0;
  }
}
