package escaque.source.database;

import escaque.select.MatchField;
import escaque.select.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.connector.catalog.Column;
import org.apache.spark.sql.connector.catalog.MetadataColumn;
import org.apache.spark.sql.connector.catalog.SupportsMetadataColumns;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * One table of some games of a database, as it stood when it was opened.
 *
 * @param isJoined whether the columns that {@code games} also has are hidden. Spark finds a hidden
 *     column only where no other has its name, so that name is not ambiguous in a join.
 */
public record DatabaseTable(TableKind kind, Selection selection, boolean isJoined)
    implements SupportsRead, SupportsMetadataColumns {
  private record Hidden(String name, DataType dataType, boolean isNullable)
      implements MetadataColumn {}

  @Override
  public String name() {
    return kind.id();
  }

  @Override
  public Column[] columns() {
    return shown().stream()
        .map(column -> Column.create(column.name(), column.type(), column.isNullable()))
        .toArray(Column[]::new);
  }

  @Override
  public MetadataColumn[] metadataColumns() {
    Map<String, SourceColumn> hidden = kind.all();
    shown().forEach(column -> hidden.remove(column.name()));
    Arrays.stream(MatchField.values()).map(MatchField::column).forEach(hidden::remove);
    return hidden.values().stream()
        .map(column -> new Hidden(column.name(), column.type(), column.isNullable()))
        .toArray(MetadataColumn[]::new);
  }

  @Override
  public Set<TableCapability> capabilities() {
    return Set.of(TableCapability.BATCH_READ);
  }

  @Override
  public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
    return new DatabaseScanBuilder(this);
  }

  List<SourceColumn> shown() {
    return Stream.concat(
            kind.shown(isJoined).stream(),
            selection.matchFields().stream().map(SourceColumn::ofMatch))
        .toList();
  }
}
