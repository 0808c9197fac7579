package escaque.cli;

import escaque.console.Console;
import escaque.console.Noun;
import escaque.maintenance.Databases;
import escaque.maintenance.SourceUpdate;
import escaque.maintenance.Upgrade;
import escaque.maintenance.Verification;
import escaque.store.table.Database;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Source;
import escaque.store.table.SourceNames;
import escaque.store.table.SourceTable;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code db} and its commands. */
final class DbCommand {
  private static final String FOLDER = "The database's folder.";

  private DbCommand() {}

  static CommandSpec spec(Console console) {
    return Command.group(
            "List a database's sources, players or duplicates, take sources out, or look after it.")
        .addSubcommand("list", new Listing(console).spec())
        .addSubcommand("players", new PlayersCommand(console).spec())
        .addSubcommand("duplicates", new DuplicatesCommand(console).spec())
        .addSubcommand("remove", new Removal(console).spec())
        .addSubcommand("verify", new Verifying(console).spec())
        .addSubcommand("upgrade", new Upgrading(console).spec());
  }

  private static final class Listing extends Command {
    private final Flag<String> directory = required("--db DIR", FOLDER);

    Listing(Console console) {
      super(console, "Show each imported file with its counts of games.");
    }

    @Override
    public Integer call() throws IOException {

      console.print(SourceTable.of(Databases.open(directory.value(), console), console.language()));
      return 0;
    }
  }

  private static final class Removal extends Command {
    private final Flag<String> directory = required("--db DIR", FOLDER);
    private final Flag<List<String>> names =
        parameters("SOURCE", "1..*", "Its name or id, as `db list` shows them.");
    private final SparkFlags spark = include(new SparkFlags());

    Removal(Console console) {
      super(console, "Take the games of imported files out.");
    }

    @Override
    public Integer call() {
      spark.apply();
      // A writer would make a database where there is none.
      Database.open(directory.value());
      try (DatabaseWriter writer = Databases.openToWrite(directory.value(), console)) {
        List<Source> gone = SourceNames.find(writer.state(), names.value());
        SourceUpdate.remove(writer, gone, console);
        for (Source source : gone) {
          console.note(
              Phrase.of(
                  "Removed {0} of {1}.",
                  "Se ha quitado {1}, con {0}.", Noun.GAME.counted(source.games()), source.name()));
        }
      } catch (Exception e) {
        // Scala throws checked exceptions undeclared.
        throw DatabaseWriter.failure(directory.value(), e);
      }
      return 0;
    }
  }

  private static final class Verifying extends Command {
    private final Flag<String> directory = required("--db DIR", FOLDER);
    private final SparkFlags spark = include(new SparkFlags());

    Verifying(Console console) {
      super(console, "Check every page, and name the sources that are harmed.");
    }

    @Override
    public Integer call() throws IOException {
      spark.apply();
      return Verification.run(Database.open(directory.value()), console) ? 0 : 1;
    }
  }

  private static final class Upgrading extends Command {
    private final Flag<String> directory = required("--db DIR", FOLDER);
    private final SparkFlags spark = include(new SparkFlags());

    Upgrading(Console console) {
      super(console, "Bring a database that an older Escaque wrote up to date.");
    }

    @Override
    public Integer call() {
      spark.apply();
      Database.open(directory.value());
      try (DatabaseWriter writer = DatabaseWriter.open(directory.value())) {
        Upgrade.onRequest(writer, console);
      } catch (Exception e) {
        throw DatabaseWriter.failure(directory.value(), e);
      }
      return 0;
    }
  }
}
