package escaque.input;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.write.StandardWriter;
import escaque.text.UserError;
import escaque.text.Utf8Buffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * All that reading a path gives.
 *
 * @param games each as its input's last name, its line, and what a test wants of it
 * @param notes on damage and on the files passed over
 */
record Found(List<String> games, List<String> notes) {
  static Found in(Path path) {
    return in(path, Long.MAX_VALUE, Found::verdict);
  }

  static Found in(Path path, long splitBytes, Function<Game, String> describe) {
    Storage storage = new LocalStorage();
    SkippedFiles skipped = new SkippedFiles();
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    String folder = path.getParent() + "/";
    Found found = new Found(new ArrayList<>(), new ArrayList<>());
    try {
      for (Input input : Inputs.find(storage, List.of(path.toString()), skipped)) {
        Extent extent = Extent.EMPTY;
        for (Split split : Splits.plan(storage, input, ReadOptions.DEFAULT, splitBytes)) {
          try (var games =
              new SplitReader(storage, split, ReadOptions.DEFAULT, reader, bytes -> {})) {
            while (games.next()) {
              long line = extent.lines() + reader.game().line();
              found.games.add(
                  input.name().replace(folder, "")
                      + ':'
                      + line
                      + ' '
                      + describe.apply(reader.game()));
            }
            extent = extent.plus(games.extent());
          }
        }
        skipped.afterReading(input, extent).forEach(damage -> found.notes.add(damage.code()));
      }
      skipped.notes().forEach(note -> found.notes.add(note.english().replace(folder, "")));
      skipped.throwIfAnyWasNeeded();
    } catch (UserError e) {
      found.notes.add(e.getMessage().replace(folder, ""));
    }
    return found;
  }

  /** The moves, and then each problem with its distance in lines. */
  static String verdict(Game game) {
    StringBuilder verdict = new StringBuilder(game.san());
    game.problems()
        .forEach(
            problem ->
                verdict
                    .append(" [")
                    .append(problem.code().id())
                    .append('+')
                    .append(problem.linesIn())
                    .append(']'));
    return verdict.toString().strip();
  }

  /** The game as standard PGN on one line, less the tags that say nothing. */
  static String pgn(Game game) {
    Utf8Buffer pgn = new Utf8Buffer();
    new StandardWriter(pgn).write(game, Map.of());
    return pgn.toString().replaceAll("\\[\\w+ \"[?.]+\"]", "").replaceAll("\\s+", " ").strip();
  }
}
