package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code escaque} command. */
@Command(
    name = "escaque",
    description = "Checks, stores and reports on PGN chess collections of any size.",
    version = "escaque " + Main.VERSION,
    synopsisSubcommandLabel = "COMMAND",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Done.",
      "1:`check` found an illegal or corrupt game, or a damaged file.",
      "2:The command could not do its work."
    })
public final class Main {
  static final String VERSION = "0.1.0";

  private static final List<String> COMMANDS =
      List.of(
          "check", //
          "report", //
          "import", //
          "export", //
          "sql", //
          "db" //
          );

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean wantsHelp;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean wantsVersion;

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Console.system(), args));
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Console console, String... args) {
    Failures failures = new Failures(console);
    CommandLine line =
        commandLine(console, args)
            .setParameterExceptionHandler(failures)
            .setExecutionExceptionHandler(failures);
    try {
      return line.execute(args);
    } catch (VirtualMachineError | LinkageError e) {
      // Picocli hands over exceptions only.
      return failures.handleExecutionException(
          new ExecutionException(e), line, line.getParseResult());
    }
  }

  static CommandLine commandLine(Console console, String... args) {
    CommandLine line = new CommandLine(new Main());
    // Picocli builds each command by reflection, which is most of a short run's time.
    boolean isNamed = args.length > 0 && COMMANDS.contains(args[0]);
    for (String name : isNamed ? List.of(args[0]) : COMMANDS) {
      line.addSubcommand(name, command(name, console));
    }
    if (!isNamed) {
      line.addSubcommand(new CompletionCommand());
    }
    Examples.addTo(line);
    return line.setOut(new PrintWriter(new OutputStreamWriter(console.out(), UTF_8), true))
        .setErr(new PrintWriter(new OutputStreamWriter(console.err(), UTF_8), true))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  private static Object command(String name, Console console) {
    return switch (name) {
      case "check" -> new CheckCommand(console);
      case "report" -> new ReportCommand(console);
      case "import" -> new ImportCommand(console);
      case "export" -> new ExportCommand(console);
      case "sql" -> new SqlCommand(console);
      case "db" -> new DbCommand(console);
      default -> throw new IllegalArgumentException(name);
    };
  }
}
