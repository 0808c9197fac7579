package escaque.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.LocalStorage;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.input.Splits;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Problem;
import escaque.text.Language;
import java.io.IOException;
import java.util.List;

/** Replays every game and prints its problems. */
public final class Check {
  private Check() {}

  public static int run(Console console, List<String> paths, ReadOptions options)
      throws IOException {
    LocalStorage storage = new LocalStorage();
    GameReader reader = new GameReader(options);
    int status = 0;
    for (Input input : Inputs.find(storage, paths)) {
      Split whole = Splits.plan(storage, input, options, Long.MAX_VALUE).get(0);
      try (SplitReader games = new SplitReader(storage, whole, options, reader, bytes -> {})) {
        while (games.next()) {
          status |= reader.game().status().isSound() ? 0 : 1;
          for (Problem problem : reader.game().problems()) {
            String place = input.name() + ':' + (reader.game().line() + problem.linesIn());
            String line = place + ": " + problem.code().id() + ": " + problem.message(Language.EN);
            console.out().write((Console.inert(line) + '\n').getBytes(UTF_8));
          }
        }
      }
    }
    return status;
  }
}
