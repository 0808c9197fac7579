package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.input.Input;
import escaque.input.SplitReader;
import escaque.pgn.Game;
import escaque.pgn.GameContent;
import escaque.pgn.GameReader;
import escaque.store.cells.GameRow;
import escaque.store.rows.RowMatcher;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Source;
import escaque.store.text.StoredGame;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * A file that may be the start of a longer source, as a sample or an unfinished download is. The
 * source's text is gone, so the file's games are compared with its rows.
 *
 * @param slices those that hold the source
 */
record StartOfSource(Input input, Source source, List<Slice> slices) implements Serializable {
  /** Whether each game is stored as it is, the last perhaps with more of its text. */
  boolean isStored(InputReader inputs, LongConsumer progress) throws IOException {
    GameReader reader = new GameReader(inputs.settings().options());
    GameRow row = new GameRow(reader.game(), OpeningBook.standard());
    try (SplitReader games = inputs.games(input, reader, progress)) {
      for (Slice slice : slices) {
        try (Rows rows = slice.open()) {
          RowMatcher stored = new RowMatcher(rows);
          while (rows.next()) {
            if (rows.sourceId() != source.id()) {
              continue;
            }
            if (!games.next()) {
              return games.gameNumber() > 0;
            }
            row.next();
            if (!stored.matches(row)) {
              return isCutShort(reader.game(), rows) && !games.next();
            }
          }
        }
      }
      return !games.next();
    }
  }

  private boolean isCutShort(Game game, Rows rows) {
    Game whole = StoredGame.of(rows, source);
    return whole != null
        && rows.values(Column.LINE).longInteger() == game.line()
        && GameContent.isStartOf(game, whole);
  }
}
