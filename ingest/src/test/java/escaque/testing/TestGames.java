package escaque.testing;

import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.LocalStorage;
import escaque.input.SkippedFiles;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.input.Splits;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Reads the games of files for tests. */
public final class TestGames {
  private TestGames() {}

  /** Shows each game of a file or folder to the visitor. */
  public static Extent forEach(Path path, Consumer<Game> visitor) {
    return forEach(
        path, ReadOptions.DEFAULT, Long.MAX_VALUE, (before, game) -> visitor.accept(game));
  }

  /** Reads in splits of a size; the visitor also gets the extent of the splits before. */
  public static Extent forEach(
      Path path, ReadOptions options, long splitBytes, BiConsumer<Extent, Game> visitor) {
    LocalStorage storage = new LocalStorage();
    GameReader reader = new GameReader(options);
    Extent extent = Extent.EMPTY;
    for (Input input : Inputs.find(storage, List.of(path.toString()), new SkippedFiles())) {
      for (Split split : Splits.plan(storage, input, options, splitBytes)) {
        try (SplitReader games = new SplitReader(storage, split, options, reader, bytes -> {})) {
          while (games.next()) {
            visitor.accept(extent, reader.game());
          }
          extent = extent.plus(games.extent());
        }
      }
    }
    return extent;
  }
}
