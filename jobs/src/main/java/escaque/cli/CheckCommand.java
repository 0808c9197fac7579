package escaque.cli;

import escaque.check.Check;
import escaque.console.Console;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Replay every game and say what is wrong with the bad ones.")
final class CheckCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A file, a folder, or -.")
  private List<String> paths = new ArrayList<>();

  @Mixin private ReadFlags read;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    return Check.run(console, paths, read.options());
  }
}
