package escaque.source.pgn;

import escaque.store.schema.Column;
import escaque.store.schema.SparkSchema;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** The {@code pgn} format, which Spark finds on its class path. */
public final class PgnSource implements TableProvider, DataSourceRegister {
  @Override
  public String shortName() {
    return "pgn";
  }

  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return SparkSchema.of(Column.ALL);
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
    return new PgnTable(
        schema, PgnFiles.find(SparkSession.active(), new CaseInsensitiveStringMap(options)));
  }
}
