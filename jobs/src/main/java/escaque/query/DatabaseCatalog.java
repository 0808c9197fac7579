package escaque.query;

import escaque.select.Selection;
import escaque.source.database.DatabaseTable;
import escaque.source.database.TableKind;
import escaque.sql.ChessCatalog;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.jspecify.annotations.Nullable;

/** The chess functions, and the tables of one state of a database. Spark makes the instance. */
public final class DatabaseCatalog extends ChessCatalog {
  private @Nullable Selection games;
  private boolean isJoined;

  void open(Selection games) {
    this.games = games;
  }

  /** Chooses the form of the tables for the next statement; see {@link DatabaseTable}. */
  void setJoined(boolean isJoined) {
    this.isJoined = isJoined;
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
    return kind == null || games == null || id.namespace().length > 0
        ? super.loadTable(id)
        : new DatabaseTable(kind, games, isJoined);
  }
}
