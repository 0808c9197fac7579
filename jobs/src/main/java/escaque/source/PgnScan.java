package escaque.source;

import escaque.input.Extent;
import escaque.input.Split;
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

  private record Partition(List<Piece> pieces) implements InputPartition {}

  private record Readers(Reading reading, List<Column> columns) implements PartitionReaderFactory {
    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      return new PgnRows(reading, ((Partition) partition).pieces(), columns);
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
    return new Readers(files.reading(), columns);
  }

  /** Spark asks more than once. */
  @Override
  public InputPartition[] planInputPartitions() {
    if (partitions == null) {
      partitions = pack(neededPieces());
    }
    return partitions;
  }

  private List<Piece> neededPieces() {
    List<Piece> pieces = files.pieces();
    if (limit != NO_LIMIT && files.reading().count(pieces.get(0).split(), limit).games() == limit) {
      return List.of(pieces.get(0));
    }
    return Collections.disjoint(columns, PLACES) ? pieces : placed(pieces);
  }

  /** Runs a job that counts the games and lines of every split that another follows. */
  private List<Piece> placed(List<Piece> pieces) {
    List<Split> followed =
        pieces.stream().map(Piece::split).filter(split -> !split.isLast()).toList();
    if (followed.isEmpty()) {
      return pieces;
    }
    Reading reading = files.reading();
    Iterator<Extent> extents =
        JavaSparkContext.fromSparkContext(SparkSession.active().sparkContext())
            .parallelize(followed, followed.size())
            .map(split -> reading.count(split, Long.MAX_VALUE))
            .collect()
            .iterator();
    List<Piece> placed = new ArrayList<>();
    Extent before = Extent.EMPTY;
    for (Piece piece : pieces) {
      placed.add(new Piece(piece.sourceId(), piece.split(), before));
      before = piece.split().isLast() ? Extent.EMPTY : before.plus(extents.next());
    }
    return placed;
  }

  /** Small files share a task. */
  private InputPartition[] pack(List<Piece> pieces) {
    List<Partition> packed = new ArrayList<>();
    long room = 0;
    for (Piece piece : pieces) {
      if (packed.isEmpty() || !piece.split().isFirst() || piece.split().length() > room) {
        packed.add(new Partition(new ArrayList<>()));
        room = files.splitBytes();
      }
      packed.get(packed.size() - 1).pieces().add(piece);
      room -= piece.split().length();
    }
    return packed.toArray(new InputPartition[0]);
  }
}
