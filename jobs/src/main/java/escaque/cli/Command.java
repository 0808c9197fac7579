package escaque.cli;

import escaque.console.Console;
import escaque.maintenance.Databases;
import escaque.store.table.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** A command with its flags. Calling it gives the exit status. */
abstract class Command extends Flags implements Callable<Integer> {
  /** More flags than this are too many to list in the help's first lines. */
  private static final int MAX_IN_SYNOPSIS = 12;

  final Console console;
  private final String[] description;
  private final List<Runnable> lastChecks = new ArrayList<>();

  /** Runs the command, and then the checks that {@link #openDatabase} has put off. */
  private final class Checked implements Callable<Integer> {
    @Override
    public Integer call() throws Exception {
      int status = Command.this.call();
      lastChecks.forEach(Runnable::run);
      return status;
    }
  }

  Command(Console console, String... description) {
    this.console = console;
    this.description = description;
  }

  /** A command that only holds others. */
  static CommandSpec group(String description) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage().description(description).synopsisSubcommandLabel("COMMAND");
    return spec;
  }

  /**
   * Opens a database to read it. If some of it is lost, the command does the rest and then fails.
   */
  final Database openDatabase(String path) {
    Database database = Databases.open(path, console);
    lastChecks.add(() -> Databases.requireWhole(database));
    return database;
  }

  final CommandSpec spec() {
    CommandSpec spec = CommandSpec.wrapWithoutInspection(new Checked());
    for (ArgSpec flag : declared) {
      spec.add(flag);
    }
    if (spec.findOption(LanguageFlag.NAME) == null) {
      new LanguageFlag().declared.forEach(spec::add);
    }
    spec.usageMessage()
        .description(description)
        .sortOptions(false)
        .abbreviateSynopsis(declared.size() > MAX_IN_SYNOPSIS);
    return spec;
  }
}
