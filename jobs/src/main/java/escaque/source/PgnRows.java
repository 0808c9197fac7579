package escaque.source;

import escaque.input.Damage;
import escaque.input.SplitReader;
import escaque.pgn.GameReader;
import escaque.store.cells.GameRow;
import escaque.store.schema.Column;
import escaque.text.Language;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The rows of one task. */
final class PgnRows implements PartitionReader<InternalRow> {
  private final Reading reading;
  private final List<Piece> pieces;
  private final List<Column> columns;
  private final GameReader reader;
  private final GameRow row;
  private final SparkCell cell = new SparkCell();
  private int index;
  private @Nullable SplitReader games;

  PgnRows(Reading reading, List<Piece> pieces, List<Column> columns) {
    this.reading = reading;
    this.pieces = pieces;
    this.columns = columns;
    this.reader = new GameReader(reading.options());
    this.row = new GameRow(reader.game(), reading.book());
  }

  @Override
  public boolean next() {
    for (; index < pieces.size(); index++) {
      Piece piece = pieces.get(index);
      String name = piece.split().input().name();
      if (games == null) {
        games = reading.open(piece.split(), reader);
        row.startSource(piece.sourceId(), name);
        row.startAfter(piece.before().games(), piece.before().lines());
      }
      if (games.next()) {
        row.next();
        return true;
      }
      for (Damage damage : games.extent().damage()) {
        LoggerFactory.getLogger(PgnSource.class)
            .warn("{}: {}", name, damage.message().in(Language.EN));
      }
      close();
    }
    return false;
  }

  @Override
  public InternalRow get() {
    Object[] values = new Object[columns.size()];
    for (int number = 0; number < values.length; number++) {
      values[number] = cell.valueOf(row, columns.get(number));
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
