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
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Files that may be the start of a longer source, as a sample or an unfinished download is. The
 * source's text is gone, so their games are compared with its rows.
 *
 * @param slices those that hold the source
 */
record StartOfSource(List<Input> files, Source source, List<Slice> slices) implements Serializable {
  long bytes() {
    return files.stream().mapToLong(Input::size).sum();
  }

  /** The files that add nothing to the source. */
  List<Input> stored(InputReader inputs, LongConsumer progress) throws IOException {
    // Opening the rows costs far more than a small file does, and thousands may share a preface.
    Game first = files.size() > 1 ? firstGame() : null;
    List<Input> stored = new ArrayList<>();
    for (Input file : files) {
      if ((first == null || startsLike(first, file, inputs)) && isStored(file, inputs, progress)) {
        stored.add(file);
      }
    }
    return stored;
  }

  private @Nullable Game firstGame() throws IOException {
    for (Slice slice : slices) {
      try (Rows rows = slice.open()) {
        while (rows.next()) {
          if (rows.sourceId() == source.id()) {
            return StoredGame.of(rows, source);
          }
        }
      }
    }
    return null;
  }

  private static boolean startsLike(Game first, Input file, InputReader inputs) {
    GameReader reader = new GameReader(inputs.settings().options());
    try (SplitReader games = inputs.games(file, reader, bytes -> {})) {
      return games.next() && GameContent.isStartOf(reader.game(), first);
    }
  }

  /** Whether each game is stored as it is, the last perhaps with more of its text. */
  private boolean isStored(Input input, InputReader inputs, LongConsumer progress)
      throws IOException {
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
