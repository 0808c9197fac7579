package escaque.query;

import escaque.console.Console;
import escaque.console.Noun;
import escaque.console.OutputFile;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.spark.SqlErrors;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.Phrase;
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
      throw new UserError(
          Phrase.of(
              "--out and Parquet take the rows of one query, and there are {0}",
              "--out y Parquet admiten las filas de una sola consulta, y hay {0}", results));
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
        Phrase subject =
            statements.size() == 1
                ? SqlErrors.QUERY_FAILED
                : Phrase.of("statement {0} failed", "la sentencia {0} ha fallado", index + 1);
        SqlErrors.throwIfExplained(subject, e);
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
      console.note(
          Phrase.of(
              "Wrote {0} to {1}.",
              "Se ha escrito {1}, con {0}.", Noun.ROW.counted(count), writer.out()));
    }
  }
}
