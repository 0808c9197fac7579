package escaque.source.database;

import escaque.source.database.SourceColumn.Scope;
import java.io.Serializable;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.BasePredicate;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Predicate;
import org.apache.spark.sql.catalyst.expressions.Unevaluable;
import org.apache.spark.sql.catalyst.expressions.UserDefinedExpression;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The conditions of a query that a task can test before it replays a game. Spark's own expressions
 * are evaluated, so any condition on the right columns will do, and means what it does elsewhere.
 */
record PushedFilters(TableKind table, Map<Scope, List<Expression>> byScope)
    implements Serializable {
  /** Tests a row of the game that a task is at. */
  interface RowTest {
    boolean passes(CurrentGame game, int index);
  }

  static PushedFilters of(TableKind table, List<Expression> conditions) {
    Map<String, SourceColumn> columns = table.all();
    return new PushedFilters(
        table,
        conditions.stream()
            .collect(Collectors.groupingBy(condition -> scopeOf(condition, columns))));
  }

  List<Expression> in(Scope scope) {
    return byScope.getOrDefault(scope, List.of());
  }

  /** All the conditions of a scope, for one task's use. */
  RowTest test(Scope scope) {
    Expression all = in(scope).stream().reduce(And::new).orElse(null);
    if (all == null) {
      return (game, index) -> true;
    }
    scala.collection.immutable.Seq<Attribute> read = all.references().toSeq();
    BasePredicate predicate = Predicate.create(all, read);
    Map<String, SourceColumn> columns = table.all();
    SourceColumn.Getter[] getters =
        CollectionConverters.asJava(read).stream()
            .map(column -> Objects.requireNonNull(columns.get(column.name())).getter())
            .toArray(SourceColumn.Getter[]::new);
    GenericInternalRow row = new GenericInternalRow(getters.length);
    return (game, index) -> {
      for (int column = 0; column < getters.length; column++) {
        row.update(column, getters[column].of(game, index));
      }
      return predicate.eval(row);
    };
  }

  /** Whether a game's text leaves it open that some move meets the conditions on single moves. */
  RowTest textTest() {
    java.util.function.Predicate<String> clues =
        in(Scope.ROW).stream()
            .map(TextClues::of)
            .filter(Objects::nonNull)
            .reduce((one, other) -> one.and(other))
            .orElse(null);
    return (game, index) -> clues == null || clues.test(game.moves());
  }

  private static Scope scopeOf(Expression condition, Map<String, SourceColumn> columns) {
    if (!condition.deterministic() || condition.exists(PushedFilters::needsSpark)) {
      return Scope.ROW;
    }
    Set<Scope> scopes = EnumSet.noneOf(Scope.class);
    for (Attribute attribute : CollectionConverters.asJava(condition.references().toSeq())) {
      SourceColumn column = columns.get(attribute.name());
      scopes.add(column == null ? Scope.ROW : column.scope());
    }
    if (scopes.contains(Scope.SIDE)) {
      scopes.remove(Scope.GAME);
    }
    return scopes.size() == 1 ? scopes.iterator().next() : Scope.ROW;
  }

  /** A notebook's function may be Python's, which only Spark can call. */
  private static boolean needsSpark(Expression part) {
    return part instanceof UserDefinedExpression
        || (part instanceof Unevaluable && !(part instanceof AttributeReference));
  }
}
