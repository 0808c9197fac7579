package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.store.Database;
import escaque.store.DatabaseWriter;
import escaque.store.Source;
import escaque.store.SourceNames;
import escaque.store.SourceTable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "db",
    description = "List a database's sources, or take some out.",
    synopsisSubcommandLabel = "COMMAND")
final class DbCommand {
  private static final String FOLDER = "The database's folder.";

  private final Console console;

  DbCommand(Console console) {
    this.console = console;
  }

  @Command(name = "list", description = "Show each imported file with its counts of games.")
  void list(
      @Option(names = "--db", required = true, paramLabel = "DIR", description = FOLDER)
          String directory)
      throws IOException {
    console.out().write(SourceTable.of(Database.open(directory).sources()).getBytes(UTF_8));
  }

  @Command(name = "remove", description = "Take the games of imported files out.")
  void remove(
      @Option(names = "--db", required = true, paramLabel = "DIR", description = FOLDER)
          String directory,
      @Parameters(
              arity = "1..*",
              paramLabel = "SOURCE",
              description = "Its name or id, as `db list` shows them.")
          List<String> names) {
    // A writer would make a database where there is none.
    Database.open(directory);
    try (DatabaseWriter writer = DatabaseWriter.open(directory)) {
      List<Source> sources = writer.state().sources();
      List<Source> gone =
          names.stream().map(name -> SourceNames.find(sources, name)).distinct().toList();
      writer.remove(gone.stream().map(Source::id).collect(Collectors.toSet()));
      for (Source source : gone) {
        String games = Counts.count(source.games(), "game");
        console.err().println("Removed " + games + " of " + Console.inert(source.name()) + ".");
      }
    } catch (IOException e) {
      throw DatabaseWriter.failure(directory, e);
    }
  }
}
