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
import escaque.store.schema.GameIds;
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
record Excerpt(Input input, Source source, List<Slice> slices) implements Serializable {
  static Excerpt of(Input input, Source source, List<Slice> all) {
    List<Slice> slices =
        all.stream()
            .filter(slice -> slice.lastId() > GameIds.of(source.id(), 0))
            .filter(slice -> slice.firstId() <= GameIds.of(source.id(), source.games()))
            .toList();
    return new Excerpt(input, source, slices);
  }

  /** Whether each game is stored as it is, the last perhaps with more of its text. */
  boolean isStored(Reading reading, LongConsumer progress) throws IOException {
    GameReader reader = new GameReader(reading.options());
    GameRow row = new GameRow(reader.game(), OpeningBook.standard());
    try (SplitReader games = reading.open(input, reader, progress)) {
      for (Slice slice : slices) {
        try (Rows rows = slice.open()) {
          RowMatcher stored = new RowMatcher(rows);
          while (rows.next()) {
            if (rows.values(Column.SOURCE_ID).integer() != source.id()) {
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
