package escaque.sql;

import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.connector.catalog.TableChange;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Offers the chess functions to any Spark: set {@code spark.sql.catalog.chess} to this class.
 *
 * <p>It holds no tables. It answers for them only so that it can be the current catalog, in which
 * the functions need no prefix.
 */
public class ChessCatalog implements FunctionCatalog, TableCatalog {
  private String name = "";

  @Override
  public void initialize(String name, CaseInsensitiveStringMap options) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Identifier[] listFunctions(String[] namespace) {
    return ChessFunctions.ALL.stream()
        .map(function -> Identifier.of(namespace, function.name()))
        .toArray(Identifier[]::new);
  }

  @Override
  public UnboundFunction loadFunction(Identifier id) throws NoSuchFunctionException {
    return ChessFunctions.ALL.stream()
        .filter(function -> function.name().equalsIgnoreCase(id.name()))
        .findFirst()
        .orElseThrow(() -> new NoSuchFunctionException(id));
  }

  @Override
  public Identifier[] listTables(String[] namespace) {
    return new Identifier[0];
  }

  @Override
  public Table loadTable(Identifier id) throws NoSuchTableException {
    throw new NoSuchTableException(id);
  }

  @Override
  public Table alterTable(Identifier id, TableChange... changes) throws NoSuchTableException {
    throw new NoSuchTableException(id);
  }

  @Override
  public boolean dropTable(Identifier id) {
    return false;
  }

  @Override
  public void renameTable(Identifier id, Identifier newId) throws NoSuchTableException {
    throw new NoSuchTableException(id);
  }
}
