package escaque.source.database;

import escaque.run.Planner;
import escaque.select.Selection;
import escaque.source.database.SourceColumn.Scope;
import escaque.store.rows.Slice;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** Shares a database's slices out among tasks. */
final class DatabaseScan implements Scan, Batch {
  private record Task(Selection selection, List<Slice> slices) implements InputPartition {}

  private record Readers(List<String> names, PushedFilters filters)
      implements PartitionReaderFactory {
    @Override
    public boolean supportColumnarReads(InputPartition task) {
      return filters.table() == TableKind.MOVES;
    }

    @Override
    public PartitionReader<InternalRow> createReader(InputPartition task) {
      return new GameRowReader(games(task), columns(), filters);
    }

    @Override
    public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition task) {
      return new MoveBatchReader(games(task), columns(), filters);
    }

    private CurrentGame games(InputPartition task) {
      return new CurrentGame(((Task) task).selection(), ((Task) task).slices());
    }

    List<SourceColumn> columns() {
      Map<String, SourceColumn> all = filters.table().all();
      return names.stream().map(name -> Objects.requireNonNull(all.get(name))).toList();
    }
  }

  private final Selection selection;
  private final Readers readers;

  DatabaseScan(Selection selection, List<String> columns, PushedFilters filters) {
    this.selection = selection;
    this.readers = new Readers(columns, filters);
  }

  @Override
  public StructType readSchema() {
    return new StructType(
        readers.columns().stream().map(SourceColumn::field).toArray(StructField[]::new));
  }

  @Override
  public String description() {
    Map<Scope, Object> early = new TreeMap<>(readers.filters().byScope());
    early.remove(Scope.ROW);
    return readers.filters().table().id() + ' ' + readers.names() + " filtered by " + early;
  }

  @Override
  public Batch toBatch() {
    return this;
  }

  @Override
  public PartitionReaderFactory createReaderFactory() {
    return readers;
  }

  @Override
  public InputPartition[] planInputPartitions() {
    int cores = SparkSession.active().sparkContext().defaultParallelism();
    PushedFilters filters = readers.filters();
    List<Expression> conditions =
        Stream.concat(filters.in(Scope.GAME).stream(), filters.in(Scope.SIDE).stream()).toList();
    List<Slice> slices =
        selection.slices().stream()
            .filter(
                slice ->
                    conditions.stream().allMatch(one -> RowGroupRanges.mayPass(one, slice.group())))
            .toList();
    long taskBytes = Planner.taskBytes(Slice.bytes(slices), cores);
    List<Slice> cut = slices.stream().flatMap(slice -> slice.cut(taskBytes).stream()).toList();
    return Planner.pack(cut, Slice::bytes, taskBytes).stream()
        .map(some -> new Task(selection, some))
        .toArray(InputPartition[]::new);
  }
}
