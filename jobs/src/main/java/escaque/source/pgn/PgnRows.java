package escaque.source.pgn;

import escaque.input.Damage;
import escaque.input.SkippedFile;
import escaque.input.SplitReader;
import escaque.pgn.GameReader;
import escaque.store.cells.GameRow;
import escaque.store.schema.Column;
import escaque.store.schema.SparkCell;
import escaque.text.Language;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The rows of one task. */
final class PgnRows implements PartitionReader<InternalRow> {
  private final PgnSettings settings;
  private final List<PlacedSplit> splits;
  private final List<Column> columns;
  private final GameReader reader;
  private final GameRow row;
  private final SparkCell cell = new SparkCell();
  private int index;
  private @Nullable SplitReader games;

  PgnRows(PgnSettings settings, List<PlacedSplit> splits, List<Column> columns) {
    this.settings = settings;
    this.splits = splits;
    this.columns = columns;
    this.reader = new GameReader(settings.options());
    this.row = new GameRow(reader.game(), settings.book());
  }

  @Override
  public boolean next() {
    for (; index < splits.size(); index++) {
      PlacedSplit placed = splits.get(index);
      String name = placed.split().input().name();
      if (games == null) {
        games = settings.open(placed.split(), reader);
        row.startSource(placed.sourceId(), name);
        row.startAfter(placed.before().games(), placed.before().lines());
      }
      if (games.next()) {
        row.next();
        return true;
      }
      for (Damage damage : games.extent().damage()) {
        LoggerFactory.getLogger(PgnSource.class)
            .warn("{}: {}", name, damage.message().in(Language.EN));
      }
      for (SkippedFile file : games.extent().skipped()) {
        LoggerFactory.getLogger(PgnSource.class)
            .warn("not read: {} ({})", file.name(), file.reason().explanation().english());
      }
      close();
    }
    return false;
  }

  @Override
  public InternalRow get() {
    Object[] values = new Object[columns.size()];
    for (int number = 0; number < values.length; number++) {
      row.write(columns.get(number), cell.startFor(columns.get(number)));
      values[number] = cell.value();
    }
    return new GenericInternalRow(values);
  }

  @Override
  public void close() {
    if (games != null) {
      games.close();
      games = null;
    }
  }
}
