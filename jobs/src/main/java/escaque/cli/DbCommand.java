package escaque.cli;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.store.table.Database;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Source;
import escaque.store.table.SourceNames;
import escaque.store.table.SourceTable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;

/** {@code db} and its commands. */
final class DbCommand {
  private static final String FOLDER = "The database's folder.";

  private DbCommand() {}

  static CommandSpec spec(Console console) {
    return Command.group("List a database's sources or players, or take sources out.")
        .addSubcommand("list", new Listing(console).spec())
        .addSubcommand("players", new PlayersCommand(console).spec())
        .addSubcommand("remove", new Removal(console).spec());
  }

  private static final class Listing extends Command {
    private final Flag<String> directory = required("--db DIR", FOLDER);

    Listing(Console console) {
      super(console, "Show each imported file with its counts of games.");
    }

    @Override
    public Integer call() throws IOException {
      console.print(SourceTable.of(Database.open(directory.value()).sources()));
      return 0;
    }
  }

  private static final class Removal extends Command {
    private final Flag<String> directory = required("--db DIR", FOLDER);
    private final Flag<List<String>> names =
        parameters("SOURCE", "1..*", "Its name or id, as `db list` shows them.");

    Removal(Console console) {
      super(console, "Take the games of imported files out.");
    }

    @Override
    public Integer call() {
      // A writer would make a database where there is none.
      Database.open(directory.value());
      try (DatabaseWriter writer = DatabaseWriter.open(directory.value())) {
        List<Source> sources = writer.state().sources();
        List<Source> gone =
            names.value().stream().map(name -> SourceNames.find(sources, name)).distinct().toList();
        writer.remove(gone.stream().map(Source::id).collect(Collectors.toSet()));
        for (Source source : gone) {
          console.note(
              "Removed " + Counts.count(source.games(), "game") + " of " + source.name() + ".");
        }
      } catch (IOException e) {
        throw DatabaseWriter.failure(directory.value(), e);
      }
      return 0;
    }
  }
}
