package escaque.source.database;

import escaque.console.Console;
import escaque.maintenance.Databases;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.store.table.Database;
import escaque.text.UserError;
import java.util.Map;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** The {@code escaque} format, which Spark finds on its class path. */
public final class DatabaseSource implements TableProvider, DataSourceRegister {
  @Override
  public String shortName() {
    return "escaque";
  }

  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return new StructType(
        kind(options).shown(false).stream().map(SourceColumn::field).toArray(StructField[]::new));
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> given) {
    CaseInsensitiveStringMap options = new CaseInsensitiveStringMap(given);
    String path = options.get("path");
    if (path == null) {
      throw new UserError("the escaque format needs one database, as in load(\"chess\")");
    }
    Database database = Databases.open(path, Console.system());
    // A query's result cannot carry a warning, so missing files are an error.
    Databases.requireWhole(database);
    return new DatabaseTable(kind(options), Selection.of(database, Filters.NONE), false);
  }

  private static TableKind kind(CaseInsensitiveStringMap options) {
    String name = options.getOrDefault("table", TableKind.GAMES.id());
    return TableKind.named(name)
        .orElseThrow(
            () -> new UserError("the table is games, moves or problems, not '" + name + "'"));
  }
}
