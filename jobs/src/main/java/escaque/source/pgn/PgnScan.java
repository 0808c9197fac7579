package escaque.source.pgn;

import escaque.input.Extent;
import escaque.input.Split;
import escaque.run.SplitPlan;
import escaque.run.SplitPlan.NumberedSplit;
import escaque.store.schema.Column;
import escaque.store.schema.SparkSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Shares the splits out among tasks. */
final class PgnScan implements Scan, Batch {
  static final int NO_LIMIT = -1;

  /** These count from the start of a file, which a task in the middle of it cannot see. */
  private static final List<Column> PLACES = List.of(Column.GAME, Column.LINE, Column.PROBLEMS);

  private record Partition(List<PlacedSplit> splits) implements InputPartition {}

  private record Readers(PgnSettings settings, List<Column> columns)
      implements PartitionReaderFactory {
    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      return new PgnRows(settings, ((Partition) partition).splits(), columns);
    }
  }

  private final PgnFiles files;
  private final List<Column> columns;
  private final int limit;
  private InputPartition @Nullable [] partitions;

  PgnScan(PgnFiles files, List<Column> columns, int limit) {
    this.files = files;
    this.columns = columns;
    this.limit = limit;
  }

  @Override
  public StructType readSchema() {
    return SparkSchema.of(columns);
  }

  @Override
  public String description() {
    return "pgn " + columns.stream().map(Column::id).toList();
  }

  @Override
  public Batch toBatch() {
    return this;
  }

  @Override
  public PartitionReaderFactory createReaderFactory() {
    return new Readers(files.settings(), columns);
  }

  /** Spark asks more than once. */
  @Override
  public InputPartition[] planInputPartitions() {
    if (partitions == null) {
      partitions = plan();
    }
    return partitions;
  }

  private InputPartition[] plan() {
    SplitPlan plan = files.plan();
    NumberedSplit first = plan.splits().get(0);
    if (limit != NO_LIMIT && files.settings().count(first.split(), limit).games() == limit) {
      plan = new SplitPlan(plan.splitBytes(), List.of(first));
    }
    boolean needsPlaces = plan.splits().size() > 1 && !Collections.disjoint(columns, PLACES);
    Iterator<Extent> extents = needsPlaces ? countFollowed(plan) : Collections.emptyIterator();
    List<Partition> tasks = new ArrayList<>();
    Extent before = Extent.EMPTY;
    for (List<NumberedSplit> task : plan.tasks()) {
      List<PlacedSplit> placed = new ArrayList<>();
      for (NumberedSplit one : task) {
        placed.add(new PlacedSplit(one.input() + 1, one.split(), before));
        before = needsPlaces && !one.split().isLast() ? before.plus(extents.next()) : Extent.EMPTY;
      }
      tasks.add(new Partition(placed));
    }
    return tasks.toArray(new InputPartition[0]);
  }

  /** Runs a job that counts the games and lines of every split that another follows. */
  private Iterator<Extent> countFollowed(SplitPlan plan) {
    List<Split> followed =
        plan.splits().stream().map(NumberedSplit::split).filter(split -> !split.isLast()).toList();
    if (followed.isEmpty()) {
      return Collections.emptyIterator();
    }
    PgnSettings settings = files.settings();
    return JavaSparkContext.fromSparkContext(SparkSession.active().sparkContext())
        .parallelize(followed, followed.size())
        .map(split -> settings.count(split, Long.MAX_VALUE))
        .collect()
        .iterator();
  }
}
