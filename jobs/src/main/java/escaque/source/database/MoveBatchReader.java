package escaque.source.database;

import escaque.source.database.SourceColumn.Scope;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/**
 * A task's rows of {@code moves}, a game to a batch. Spark reads a row's other columns only if it
 * passes the query's filter, so a FEN is made only for a move that is wanted.
 */
final class MoveBatchReader implements PartitionReader<ColumnarBatch> {
  private final CurrentGame game;
  private final LazyVector[] vectors;
  private final ColumnarBatch batch;
  private final PushedFilters.RowTest gameTest;
  private final PushedFilters.RowTest sideTest;
  private final PushedFilters.RowTest plyTest;
  private final PushedFilters.RowTest textTest;

  /** The indexes of the half-moves that pass, as far as they have been tested. */
  private final BitSet wanted = new BitSet();

  private int tested;

  MoveBatchReader(CurrentGame game, List<SourceColumn> columns, PushedFilters filters) {
    this.game = game;
    vectors =
        columns.stream()
            .map(column -> new LazyVector(column.type(), index -> column.getter().of(game, index)))
            .toArray(LazyVector[]::new);
    batch = new ColumnarBatch(vectors);
    gameTest = filters.test(Scope.GAME);
    sideTest = filters.test(Scope.SIDE);
    plyTest = filters.test(Scope.PLY);
    textTest = filters.textTest();
  }

  @Override
  public boolean next() throws IOException {
    while (game.next()) {
      int end = gameTest.passes(game, 0) ? endOfWanted(game.plies()) : 0;
      game.stopAfter(end);
      if (end > 0
          && textTest.passes(game, 0)
          && (sideTest.passes(game, 0) || (end > 1 && sideTest.passes(game, 1)))) {
        int first = wanted.nextSetBit(0);
        for (LazyVector vector : vectors) {
          vector.startAt(first);
        }
        batch.setNumRows(end - first);
        return true;
      }
    }
    return false;
  }

  @Override
  public ColumnarBatch get() {
    return batch;
  }

  @Override
  public void close() throws IOException {
    game.close();
  }

  private int endOfWanted(int plies) {
    for (; tested < plies; tested++) {
      wanted.set(tested, plyTest.passes(game, tested));
    }
    return wanted.previousSetBit(plies - 1) + 1;
  }
}
