package escaque.cli;

import escaque.check.Check;
import escaque.check.CheckSettings;
import escaque.check.CheckSettings.Format;
import escaque.console.Console;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.List;

final class CheckCommand extends Command {
  private final Flag<List<String>> paths = parameters("INPUT", "1..*", "A file, a folder, or -.");
  private final Flag<Format> format =
      option("--format text|jsonl", Format.class, "How to print; text by default.");
  private final Flag<Boolean> listsAll = toggle("--all", "List the valid games too.");
  private final Flag<Boolean> drawsBoards = toggle("--board", "Draw the position at each problem.");
  private final Flag<String> clean =
      option(
          "--clean FILE",
          String.class,
          "Write the valid and suspect games here, as standard PGN; - is standard output.");
  private final Flag<String> rejects =
      option("--rejects FILE", String.class, "Write the other games here, byte for byte.");
  private final Flag<Boolean> repairs =
      toggle(
          "--repair",
          "Also write to the clean file each illegal game that only one change mends, with a comment that says so.");
  private final ReadFlags read = include(new ReadFlags());

  CheckCommand(Console console) {
    super(console, "Replay every game and say what is wrong with the bad ones.");
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    CheckSettings settings =
        new CheckSettings(
            read.options(),
            format.or(Format.TEXT),
            console.language(),
            listsAll.or(false),
            drawsBoards.or(false),
            clean.orNull(),
            rejects.orNull(),
            repairs.or(false));
    if (settings.repairs() && settings.clean() == null) {
      throw new UserError(
          new Phrase(
              "--repair never changes an input; name a file for its work with --clean",
              "--repair nunca modifica un archivo de entrada; indique con --clean dónde escribir el"
                  + " resultado"));
    }
    return new Check(console, settings).run(paths.value());
  }
}
