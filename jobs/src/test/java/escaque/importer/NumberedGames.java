package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.pgn.ReadOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Files of numbered games, and imports that cut them finely. */
public final class NumberedGames {
  private NumberedGames() {}

  /** The first games of an endless event. One in seven is illegal, and one in three has clocks. */
  public static String of(String event, int games) {
    return IntStream.rangeClosed(1, games)
        .mapToObj(round -> game(event, round))
        .collect(Collectors.joining());
  }

  public static Path write(Path folder, String name, String event, int games) throws IOException {
    return Files.writeString(folder.resolve(name), of(event, games));
  }

  static void importWith(ImportSizes sizes, Object database, Object... inputs) {
    importWith(
        new ImportSettings(ReadOptions.DEFAULT, OpeningBook.standard()), sizes, database, inputs);
  }

  static void importWith(
      ImportSettings settings, ImportSizes sizes, Object database, Object... inputs) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Console silent = new Console(nowhere, new PrintStream(nowhere), false);
    new Importer(silent, settings, sizes)
        .run(Arrays.stream(inputs).map(String::valueOf).toList(), database.toString());
  }

  private static String game(String event, int round) {
    String first = round % 3 == 0 ? "e4 { [%clk 0:03:00] }" : "e4";
    return """
        [Event "%s"]
        [Round "%d"]
        [White "Player %d"]
        [Result "1-0"]

        1. %s e5 2. Bc4 Nc6 3. Qh5 Nf6 4. %s 1-0

        """
        .formatted(event, round, round % 11, first, round % 7 == 0 ? "Qxf8" : "Qxf7#");
  }
}
