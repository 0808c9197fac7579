package escaque.query;

import escaque.console.Console;
import escaque.spark.SqlErrors;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.UserError;
import java.io.IOException;
import java.util.Iterator;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Runs one SQL statement on a database and prints its rows. */
public final class Query {
  private Query() {}

  /**
   * Nothing is printed until the whole result is known.
   *
   * @throws UserError if the statement is wrong
   */
  public static void run(Console console, Database database, String sql, ResultFormat format)
      throws IOException {
    long games = database.sources().stream().mapToLong(Source::games).sum();
    QuerySession session = new QuerySession(database);
    try {
      Dataset<Row> rows = session.rows(session.parse(sql).get(0));
      Iterator<String> pages =
          ScanProgress.during(console, games, () -> ResultLines.of(format.lines(rows)));
      format.print(rows.schema().fields(), pages, console.out());
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      SqlErrors.throwIfExplained("the query failed", e);
      throw e;
    }
  }
}
