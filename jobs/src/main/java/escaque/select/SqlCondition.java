package escaque.select;

import escaque.spark.Engine;
import escaque.spark.SqlErrors;
import escaque.sql.BoardColumn;
import escaque.sql.ChessSession;
import escaque.sql.ReadOnlySql;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.store.schema.SparkCell;
import escaque.store.schema.SparkSchema;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BasePredicate;
import org.apache.spark.sql.catalyst.expressions.BindReferences;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.InterpretedPredicate;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.expressions.package$;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.execution.LogicalRDD;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The condition of {@code --where}. Spark resolves it once, and each task evaluates it on the rows
 * that it reads.
 *
 * @param columns those that it reads, in the order in which it takes them
 */
record SqlCondition(Expression condition, List<String> columns) implements Serializable {
  private static final String OPTION = "--where";

  /** Throws a {@link UserError} if the SQL is at fault. */
  static SqlCondition of(String sql, boolean hasPlayer) {
    try {
      SparkSession session = ChessSession.start();
      StructType schema =
          SparkSchema.of(Column.ALL).add(Selection.IS_DUPLICATE, DataTypes.BooleanType);
      schema = hasPlayer ? schema.add(Selection.PLAYER_SIDE, DataTypes.StringType) : schema;
      var games =
          session.createDataFrame(Engine.context().<org.apache.spark.sql.Row>emptyRDD(), schema);
      var condition = ReadOnlySql.condition(session, sql);
      // As a filter it is refused unless it is a boolean of one row; as a column it stays whole.
      games.filter(condition).queryExecution().assertAnalyzed();
      LogicalPlan plan = games.select(condition).queryExecution().optimizedPlan();
      if (plan instanceof Project project && project.projectList().size() == 1) {
        return bound(project);
      }
      throw notOfOneGame();
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      SqlErrors.throwIfExplained(Phrase.same(OPTION), e);
      throw e;
    }
  }

  private static SqlCondition bound(Project project) {
    Expression condition = (Expression) project.projectList().head();
    if (!(project.child() instanceof LogicalRDD) || SubqueryExpression.hasSubquery(condition)) {
      throw notOfOneGame();
    }
    var read = condition.references().toSeq();
    return new SqlCondition(
        BindReferences.bindReference(condition, package$.MODULE$.AttributeSeq(read), false),
        CollectionConverters.asJava(read).stream().map(Attribute::name).toList());
  }

  private static UserError notOfOneGame() {
    return new UserError(
        Phrase.of(
            "{0} takes a condition on one game's columns; for more, use `escaque sql`",
            "{0} admite una condición sobre las columnas de una partida; para más, use `escaque"
                + " sql`",
            OPTION));
  }

  BooleanSupplier on(Rows rows, BooleanSupplier isDuplicate, IntSupplier side) {
    // Expressions keep state, not always declared, and tasks on threads would share it.
    BasePredicate predicate = new InterpretedPredicate(SerializationUtils.clone(this).condition());
    predicate.initialize(Long.hashCode(rows.firstId()));
    List<Supplier<@Nullable Object>> cells =
        columns.stream().map(name -> cell(name, rows, isDuplicate, side)).toList();
    GenericInternalRow row = new GenericInternalRow(cells.size());
    return () -> {
      for (int index = 0; index < cells.size(); index++) {
        row.update(index, cells.get(index).get());
      }
      try {
        return predicate.eval(row);
      } catch (Exception e) {
        SqlErrors.throwIfExplained(Phrase.same(OPTION), e);
        throw e;
      }
    };
  }

  private static Supplier<@Nullable Object> cell(
      String name, Rows rows, BooleanSupplier isDuplicate, IntSupplier side) {
    if (name.equals(Selection.IS_DUPLICATE)) {
      return isDuplicate::getAsBoolean;
    } else if (name.equals(Selection.PLAYER_SIDE)) {
      return () -> BoardColumn.color(side.getAsInt());
    }
    Column column = Column.valueOf(name.toUpperCase(Locale.ROOT));
    SparkCell cell = new SparkCell();
    return () -> {
      rows.copy(column, cell.startFor(column));
      return cell.value();
    };
  }
}
