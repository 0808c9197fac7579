package escaque.source.database;

import escaque.source.database.SourceColumn.Scope;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.internal.connector.SupportsPushDownCatalystFilters;
import org.apache.spark.sql.types.StructType;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Receives from Spark which columns a query reads, and its conditions. */
final class DatabaseScanBuilder
    implements SupportsPushDownRequiredColumns, SupportsPushDownCatalystFilters {
  private final DatabaseTable table;
  private List<String> columns;
  private PushedFilters filters;

  DatabaseScanBuilder(DatabaseTable table) {
    this.table = table;
    this.columns = table.shown().stream().map(SourceColumn::name).toList();
    this.filters = PushedFilters.of(table.kind(), List.of());
  }

  @Override
  public void pruneColumns(StructType required) {
    columns = List.of(required.fieldNames());
  }

  /** Gives back what Spark must still test: all but the conditions on a whole game. */
  @Override
  public Seq<Expression> pushFilters(Seq<Expression> conditions) {
    filters = PushedFilters.of(table.kind(), CollectionConverters.asJava(conditions));
    return CollectionConverters.asScala(
            CollectionConverters.asJava(conditions).stream()
                .filter(condition -> !filters.in(Scope.GAME).contains(condition))
                .toList())
        .toSeq();
  }

  /** Spark would only print these, and the scan's description has them. */
  @Override
  public Predicate[] pushedFilters() {
    return new Predicate[0];
  }

  @Override
  public Scan build() {
    return new DatabaseScan(table.selection(), columns, filters);
  }
}
