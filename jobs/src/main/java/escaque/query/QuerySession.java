package escaque.query;

import escaque.select.Selection;
import escaque.source.database.TableKind;
import escaque.sql.ChessSession;
import escaque.sql.ReadOnlySql;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.CreateTempView;
import org.apache.spark.sql.catalyst.plans.logical.DropView;
import org.apache.spark.sql.catalyst.plans.logical.Join;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.CreateTempViewUsing;

/**
 * Some games of a database in Spark SQL, with the temporary views that statements have made so far.
 */
public final class QuerySession {
  private final SparkSession session = ChessSession.start(DatabaseCatalog.class);
  private final Selection games;

  public QuerySession(Selection games) {
    this.games = games;
    // A view must keep the form of the tables that it was made with.
    session.conf().set("spark.sql.legacy.storeAnalyzedPlanForView", true);
  }

  /** In input order, with bad games and copies. */
  public Dataset<Row> table(TableKind kind) {
    DatabaseCatalog.register(session, games, false);
    SparkSession.setActiveSession(session);
    return session.table(kind.id());
  }

  /** Checks all of a script, and runs none of it. */
  List<LogicalPlan> parse(String script) {
    return ReadOnlySql.statements(session, script);
  }

  static boolean givesRows(LogicalPlan statement) {
    return !(statement instanceof CreateTempView
        || statement instanceof CreateTempViewUsing
        || statement instanceof DropView);
  }

  /**
   * Runs a command, or plans a query. In a join, {@code moves} and {@code problems} leave the
   * game's columns to {@code games}, unless the statement can be understood only if they do not.
   */
  Dataset<Row> rows(LogicalPlan statement) {
    if (ReadOnlySql.contains(statement, Join.class)) {
      try {
        return rows(statement, true);
      } catch (Exception e) {
        // Scala throws checked exceptions undeclared.
        try {
          return rows(statement, false);
        } catch (Exception again) {
          e.addSuppressed(again);
          throw e;
        }
      }
    }
    return rows(statement, false);
  }

  private Dataset<Row> rows(LogicalPlan statement, boolean isJoined) {
    DatabaseCatalog.register(session, games, isJoined);
    return org.apache.spark.sql.classic.Dataset.ofRows(
        (org.apache.spark.sql.classic.SparkSession) session, statement);
  }
}
