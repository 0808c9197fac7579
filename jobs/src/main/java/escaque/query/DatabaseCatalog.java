package escaque.query;

import escaque.select.Selection;
import escaque.source.database.DatabaseTable;
import escaque.source.database.TableKind;
import escaque.sql.ChessCatalog;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;

/** The chess functions, and the tables of one state of a database. Spark makes the instance. */
public final class DatabaseCatalog extends ChessCatalog {
  /** No way to reach a session's instance links with every version of Spark. */
  private static final Map<SparkSession, Function<TableKind, Table>> TABLES =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Chooses a session's games, and the form of its {@link DatabaseTable}s from now on. */
  static void register(SparkSession session, Selection games, boolean isJoined) {
    TABLES.put(session, kind -> new DatabaseTable(kind, games, isJoined));
  }

  @Override
  public Identifier[] listTables(String[] namespace) {
    return Arrays.stream(TableKind.values())
        .map(kind -> Identifier.of(namespace, kind.id()))
        .toArray(Identifier[]::new);
  }

  @Override
  public Table loadTable(Identifier id) throws NoSuchTableException {
    TableKind kind = TableKind.named(id.name()).orElse(null);
    Function<TableKind, Table> tables = TABLES.get(SparkSession.active());
    return kind == null || tables == null || id.namespace().length > 0
        ? super.loadTable(id)
        : tables.apply(kind);
  }
}
