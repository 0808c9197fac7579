package escaque.source.pgn;

import escaque.store.schema.Column;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownLimit;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.types.StructType;

/** Receives from Spark which columns a query reads, and how many rows at most. */
final class PgnScanBuilder implements SupportsPushDownRequiredColumns, SupportsPushDownLimit {
  private final PgnFiles files;
  private List<Column> columns = Column.ALL;
  private int limit = PgnScan.NO_LIMIT;

  PgnScanBuilder(PgnFiles files) {
    this.files = files;
  }

  @Override
  public void pruneColumns(StructType required) {
    Set<String> names = Set.of(required.fieldNames());
    columns = Column.ALL.stream().filter(column -> names.contains(column.id())).toList();
  }

  /** Spark still applies the limit; the scan only leaves out splits that cannot be needed. */
  @Override
  public boolean pushLimit(int rows) {
    limit = rows;
    return true;
  }

  @Override
  public Scan build() {
    return new PgnScan(files, columns, limit);
  }
}
