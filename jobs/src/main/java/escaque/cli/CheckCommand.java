package escaque.cli;

import escaque.check.Check;
import escaque.check.CheckSettings;
import escaque.check.CheckSettings.Format;
import escaque.console.Console;
import escaque.text.Language;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Replay every game and say what is wrong with the bad ones.")
final class CheckCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A file, a folder, or -.")
  private List<String> paths = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "text|jsonl",
      description = "How to print; text by default.")
  private Format format = Format.TEXT;

  @Option(names = "--all", description = "List the valid games too.")
  private boolean listsAll;

  @Option(names = "--board", description = "Draw the position at each problem.")
  private boolean drawsBoards;

  @Option(names = "--lang", paramLabel = "en|es", description = "The language of the messages.")
  private Language language = Language.EN;

  @Option(
      names = "--clean",
      paramLabel = "FILE",
      description = "Write the valid and suspect games here, as standard PGN.")
  private @Nullable Path clean;

  @Option(
      names = "--rejects",
      paramLabel = "FILE",
      description = "Write the other games here, byte for byte.")
  private @Nullable Path rejects;

  @Option(
      names = "--repair",
      description =
          "Also write to the clean file each illegal game that only one change mends, with a comment that says so.")
  private boolean repairs;

  @Mixin private ReadFlags read;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (repairs && clean == null) {
      throw new UserError("--repair never changes an input; name a file for its work with --clean");
    }
    CheckSettings settings =
        new CheckSettings(
            read.options(), format, language, listsAll, drawsBoards, clean, rejects, repairs);
    return new Check(console, settings).run(paths);
  }
}
