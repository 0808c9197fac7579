package escaque.source.database;

import escaque.source.database.SourceColumn.Scope;
import java.io.IOException;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.jspecify.annotations.Nullable;

/** A task's rows of {@code games} or {@code problems}. */
final class GameRowReader implements PartitionReader<InternalRow> {
  private final CurrentGame game;
  private final TableKind table;
  private final List<SourceColumn> columns;
  private final PushedFilters.RowTest gameTest;
  private int index;
  private int rows;

  GameRowReader(CurrentGame game, List<SourceColumn> columns, PushedFilters filters) {
    this.game = game;
    this.table = filters.table();
    this.columns = columns;
    this.gameTest = filters.test(Scope.GAME);
  }

  @Override
  public boolean next() throws IOException {
    for (index++; index >= rows; index = 0) {
      if (!game.next()) {
        return false;
      }
      rows = gameTest.passes(game, 0) ? table.rowsOf(game) : 0;
    }
    return true;
  }

  @Override
  public InternalRow get() {
    @Nullable Object[] values = new Object[columns.size()];
    for (int column = 0; column < values.length; column++) {
      values[column] = columns.get(column).getter().of(game, index);
    }
    return new GenericInternalRow(values);
  }

  @Override
  public void close() throws IOException {
    game.close();
  }
}
