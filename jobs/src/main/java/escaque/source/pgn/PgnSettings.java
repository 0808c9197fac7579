package escaque.source.pgn;

import escaque.analysis.opening.OpeningBook;
import escaque.input.Extent;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.input.Storage;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import java.io.Serializable;

/** All that a task needs, beside a split, to turn games into rows. */
record PgnSettings(Storage storage, ReadOptions options, OpeningBook book) implements Serializable {
  SplitReader open(Split split, GameReader reader) {
    return new SplitReader(storage, split, options, reader, bytes -> {});
  }

  /** What a split holds, as far as its first so many games. */
  Extent count(Split split, long mostGames) {
    try (SplitReader games = open(split, new GameReader(options))) {
      boolean hasMore = true;
      while (hasMore && games.gameNumber() < mostGames) {
        hasMore = games.next();
      }
      return games.extent();
    }
  }
}
