package escaque.query;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.console.OutputFile;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.spark.SqlErrors;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.UserError;
import java.io.IOException;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.command.ExplainCommand;

/** Runs scripts on a database, one after another in one Spark session, and writes their rows. */
public final class Query {
  private final Console console;
  private final QuerySession session;
  private final long games;
  private final ResultWriter writer;

  public Query(Console console, Database database, ResultWriter writer) {
    this.console = console;
    this.session = new QuerySession(Selection.of(database, Filters.NONE));
    this.games = database.sources().stream().mapToLong(Source::games).sum();
    this.writer = writer;
  }

  /**
   * Runs nothing unless every statement can be parsed and only reads.
   *
   * @return how many statements there were
   * @throws UserError at the first statement that fails
   */
  public int run(String script) throws IOException {
    List<LogicalPlan> statements = session.parse(script);
    long results = statements.stream().filter(QuerySession::givesRows).count();
    if (results != 1 && !writer.takesSeveral()) {
      throw new UserError("--out and Parquet take the rows of one query, and there are " + results);
    }
    boolean hasPrinted = false;
    for (int index = 0; index < statements.size(); index++) {
      try {
        Dataset<Row> rows = session.rows(statements.get(index));
        if (QuerySession.givesRows(statements.get(index))) {
          boolean isPlan = statements.get(index) instanceof ExplainCommand;
          // A cell of a table has one line.
          write(
              isPlan ? rows.selectExpr("explode(split(plan, '\\\\n')) AS plan") : rows, hasPrinted);
          hasPrinted = true;
        }
      } catch (Exception e) {
        // Scala throws checked exceptions undeclared.
        String subject = statements.size() == 1 ? "the query" : "statement " + (index + 1);
        SqlErrors.throwIfExplained(subject + " failed", e);
        throw e;
      }
    }
    return statements.size();
  }

  private void write(Dataset<Row> rows, boolean followsAnother) throws IOException {
    if (followsAnother && writer.format() != ResultFormat.JSONL) {
      console.print("\n");
    }
    long count = writer.write(rows, games);
    if (!OutputFile.isStandardOutput(writer.out())) {
      console.note("Wrote " + Counts.count(count, "row") + " to " + writer.out() + '.');
    }
  }
}
