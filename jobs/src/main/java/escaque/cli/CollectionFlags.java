package escaque.cli;

import escaque.importer.Importer;
import escaque.maintenance.TemporaryDatabase;
import escaque.pgn.ReadOptions;
import escaque.store.table.Database;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** The games of a command that takes either files or a database. */
final class CollectionFlags extends Flags {
  private static final int NAMES_IN_SUBJECT = 3;

  /** What a command does with its games. */
  interface Job<T> {
    T on(Database database) throws IOException;
  }

  private final Flag<List<String>> paths =
      parameters("INPUT", "0..*", "A file, a folder, or -; or give --db.");
  private final Flag<String> directory = option("--db DIR", "The database that has the games.");
  private final String command;

  CollectionFlags(String command) {
    this.command = command;
  }

  /** Refuses what makes no sense, before any work is done. */
  void check(ReadOptions options) {
    if ((paths.orNull() == null) == (directory.orNull() == null)) {
      throw new UserError(
          Phrase.of(
              "{0} takes either PGN files or --db DIR; see `escaque {0} --help`",
              "{0} necesita archivos PGN o --db DIR, pero no ambos; consulte `escaque {0} --help`",
              command));
    }
    if (directory.orNull() != null && !options.equals(ReadOptions.DEFAULT)) {
      throw new UserError(
          new Phrase(
              "--notation and --encoding apply to PGN files, not to --db",
              "--notation y --encoding se aplican a archivos PGN, no a --db"));
    }
  }

  /** The files and folders; none if there is a database. */
  List<String> inputs() {
    return paths.or(List.of());
  }

  /** Runs a job on the database, or on a temporary one into which the files are imported. */
  <T> T use(Command command, Importer importer, Job<T> job) throws IOException {
    if (directory.orNull() != null) {
      return job.on(command.openDatabase(directory.value()));
    }
    try (TemporaryDatabase temporary = TemporaryDatabase.create()) {
      importer.run(paths.value(), temporary.path());
      return job.on(Database.open(temporary.path()));
    }
  }

  /** The last part of each path, which is what a title needs. */
  String subject() {
    List<String> names = directory.orNull() == null ? inputs() : List.of(directory.value());
    String first =
        names.stream()
            .limit(NAMES_IN_SUBJECT)
            .map(name -> name.equals("-") ? "stdin" : name)
            .map(name -> new File(name).toPath().toAbsolutePath().normalize().toFile().getName())
            .collect(Collectors.joining(", "));
    return first
        + (names.size() > NAMES_IN_SUBJECT ? " +" + (names.size() - NAMES_IN_SUBJECT) : "");
  }
}
