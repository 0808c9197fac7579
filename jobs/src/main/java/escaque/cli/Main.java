package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.console.TemporaryFolder;
import escaque.rules.Notation;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ScopeType;

/** The {@code escaque} command. */
public final class Main {
  private static final String VERSION = "0.1.0";
  private static final List<String> COMMANDS =
      List.of("check", "report", "import", "export", "sql", "annotate", "puzzles", "db");

  static {
    // Picocli would otherwise load Groovy's, JDBC's and java.time's types in case they are used.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
  }

  private Main() {}

  public static void main(String[] args) {
    Interruption.exit(runInOwnProcess(args));
  }

  /** Like {@link #run}, with the process's temporary files and its signals taken care of. */
  static int runInOwnProcess(String... args) {
    Console console = Console.system().speaking(LanguageFlag.in(List.of(args)));
    if (System.getProperty("SPARK_SUBMIT") == null) {
      TemporaryFolder.useForLibraries();
    }
    Interruption.watch(console);
    try {
      return run(console, args);
    } finally {
      Interruption.stopWatching();
    }
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Console streams, String... args) {
    Console console = streams.speaking(LanguageFlag.in(List.of(args)));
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
    CommandLine line = new CommandLine(root());
    // Building a command loads the classes of its work, so only the one that is named is built.
    boolean isNamed = args.length > 0 && COMMANDS.contains(args[0]);
    for (String name : isNamed ? List.of(args[0]) : COMMANDS) {
      line.addSubcommand(name, command(name, console));
    }
    if (!isNamed) {
      line.addSubcommand("completion", new CompletionCommand(console, line).spec());
    }
    Examples.addTo(line);
    return line.registerConverter(Notation.class, new ReadFlags.NotationConverter())
        .registerConverter(Charset.class, new ReadFlags.EncodingConverter())
        .setOut(new PrintWriter(new OutputStreamWriter(console.out(), UTF_8), true))
        .setErr(new PrintWriter(new OutputStreamWriter(console.err(), UTF_8), true))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  private static CommandSpec root() {
    CommandSpec root =
        Command.group("Checks, stores and reports on PGN chess collections of any size.")
            .name("escaque")
            .version("escaque " + VERSION)
            .addOption(
                OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .scopeType(ScopeType.INHERIT)
                    .description("Show this help.")
                    .build())
            .addOption(
                OptionSpec.builder("-V", "--version")
                    .versionHelp(true)
                    .description("Show the version.")
                    .build());
    root.usageMessage()
        .exitCodeListHeading("%nExit status:%n")
        .exitCodeList(
            UsageMessageSpec.keyValuesMap(
                "0:Done.",
                "1:`check` found an illegal or corrupt game, or `check` or `db verify` a damaged file.",
                "2:The command could not do its work."));
    return root;
  }

  private static CommandSpec command(String name, Console console) {
    return switch (name) {
      case "check" -> new CheckCommand(console).spec();
      case "report" -> new ReportCommand(console).spec();
      case "import" -> new ImportCommand(console).spec();
      case "export" -> new ExportCommand(console).spec();
      case "puzzles" -> new PuzzlesCommand(console).spec();
      case "sql" -> new SqlCommand(console).spec();
      case "annotate" -> new AnnotateCommand(console).spec();
      case "db" -> DbCommand.spec(console);
      default -> throw new IllegalArgumentException(name);
    };
  }
}
