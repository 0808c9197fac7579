package escaque.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.udf;

import escaque.analysis.annotation.Eval;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.sql.ReadOnlySql;
import escaque.store.table.Database;
import java.io.IOException;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.TreePattern;
import org.apache.spark.sql.types.DataTypes;

/** The views {@code games}, {@code moves} and {@code problems} of a database. */
final class Views {
  private final SparkSession session;
  private final Database database;

  Views(SparkSession session, Database database) {
    this.session = session;
    this.database = database;
  }

  /**
   * Finding the duplicates takes a pass over the whole database. So a query is first planned with a
   * stand-in for that column, the only UDF here, and the pass is made only if the plan keeps it.
   */
  Dataset<Row> query(String sql) throws IOException {
    LogicalPlan plan = ReadOnlySql.statements(session, sql).get(0);
    if (!(plan instanceof Command)) {
      define(database.games(session).withColumn(Selection.IS_DUPLICATE, standIn()));
      Dataset<Row> rows =
          org.apache.spark.sql.classic.Dataset.ofRows(
              (org.apache.spark.sql.classic.SparkSession) session, plan);
      if (!rows.queryExecution().optimizedPlan().containsPattern(TreePattern.SCALA_UDF())) {
        return rows;
      }
    }
    define(Selection.of(database, Filters.NONE).games());
    return org.apache.spark.sql.classic.Dataset.ofRows(
        (org.apache.spark.sql.classic.SparkSession) session, plan);
  }

  private void define(Dataset<Row> games) throws IOException {
    org.apache.spark.sql.classic.Dataset.ofRows(
            (org.apache.spark.sql.classic.SparkSession) session, games.queryExecution().analyzed())
        .createOrReplaceTempView("games");
    Map<String, Object> constants =
        Map.of("mate", Eval.MATE, "max_centipawns", Eval.MAX_CENTIPAWNS);
    session.sql(text("moves"), constants).createOrReplaceTempView("moves");
    session.sql(text("problems")).createOrReplaceTempView("problems");
  }

  private static String text(String view) throws IOException {
    return IOUtils.resourceToString(
        "escaque/sql/" + view + ".sql", UTF_8, Views.class.getClassLoader());
  }

  private static Column standIn() {
    UDF0<Boolean> unknown =
        () -> {
          throw new IllegalStateException("duplicates have not been looked for");
        };
    return udf(unknown, DataTypes.BooleanType).apply();
  }
}
