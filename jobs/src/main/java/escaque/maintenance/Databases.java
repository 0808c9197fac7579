package escaque.maintenance;

import escaque.console.Console;
import escaque.store.table.Database;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Source;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.List;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** Opens a database for a command, and upgrades it first if an older Escaque wrote it. */
public final class Databases {
  private static final int MAX_NAMES = 3;

  private Databases() {}

  /**
   * Its present state, for reading. One that is outdated and cannot be changed is left as it is,
   * and an upgraded copy is read from the temporary folder.
   */
  public static Database open(String path, Console console) {
    Database database = Database.open(path);
    try {
      if (database.hasOutdatedRows() || database.hasOutdatedDuplicates()) {
        database = upgraded(database, console);
      } else if (database.hasPendingFiles() && database.folder().movesAtOnce()) {
        // If their writer died, this puts them in place for other programs.
        try (DatabaseWriter writer = writerIfAllowed(path)) {
          database = writer == null ? database : writer.state();
        }
      }
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      throw DatabaseWriter.failure(path, e);
    }
    warnOfStrays(database, console);
    return database;
  }

  /** Takes the writer's lock, and makes the database if there is none. */
  public static DatabaseWriter openToWrite(String path, Console console) throws IOException {
    DatabaseWriter writer = DatabaseWriter.open(path);
    try {
      Upgrade.ifOutdated(writer, console);
      warnOfStrays(writer.state(), console);
      return writer;
    } catch (Exception e) {
      writer.close();
      throw e;
    }
  }

  /**
   * Ends a command that has read all it could.
   *
   * @throws UserError if games had to be left out, since their files are missing or cut
   */
  public static void requireWhole(Database database) {
    List<Source> harmed = database.harmedSources();
    if (!harmed.isEmpty()) {
      throw new UserError(
          Phrase.of(
              "games of {0} were left out, since a file of the database is missing or cut;"
                  + " `escaque db verify` says what to do",
              "faltan partidas de {0}, porque un archivo de la base de datos se ha perdido o está"
                  + " cortado; `escaque db verify` dice qué hacer",
              some(harmed.stream().map(Source::name).toList())));
    }
  }

  private static Database upgraded(Database old, Console console) throws IOException {
    try (DatabaseWriter writer = writerIfAllowed(old.path())) {
      if (writer != null) {
        Upgrade.ifOutdated(writer, console);
        return writer.state();
      }
    }
    console.note(
        Phrase.of(
            "{0} needs an upgrade and cannot be changed now, so an upgraded copy is read.",
            "{0} necesita una actualización y ahora no se puede modificar, así que se lee una"
                + " copia actualizada.",
            old.path()));
    // The copy goes when the process ends.
    try (DatabaseWriter writer = DatabaseWriter.open(TemporaryDatabase.create().path())) {
      Upgrade.copy(old, writer, console);
      return writer.state();
    }
  }

  /** Null if the database is read-only, or another command is changing it. */
  private static @Nullable DatabaseWriter writerIfAllowed(String path) throws IOException {
    try {
      return DatabaseWriter.tryOpen(path);
    } catch (FileSystemException | AccessControlException e) {
      return null;
    }
  }

  private static void warnOfStrays(Database database, Console console) {
    if (!database.strayFiles().isEmpty()) {
      console.note(
          Phrase.of(
              "warning: not read, being no sound part of {0}: {1}; move such files away, or other"
                  + " programs will read them",
              "aviso: sin leer, por no ser parte válida de {0}: {1}; saque de ahí esos archivos, o"
                  + " los leerán otros programas",
              database.path(),
              some(database.strayFiles())));
    }
  }

  private static Phrase some(List<String> names) {
    String first = String.join(", ", names.subList(0, Math.min(MAX_NAMES, names.size())));
    return names.size() > MAX_NAMES
        ? Phrase.of("{0} and {1} more", "{0} y {1} más", first, names.size() - MAX_NAMES)
        : Phrase.same(first);
  }
}
