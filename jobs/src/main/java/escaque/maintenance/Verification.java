package escaque.maintenance;

import escaque.console.Console;
import escaque.console.Noun;
import escaque.console.Progress;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.FileSource;
import escaque.store.rows.RowGroup;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.DataFile;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;

/** Checks every byte and page of a database, and says which sources are harmed and what to do. */
public final class Verification {
  private Verification() {}

  /** Prints the findings, and says whether all is well. */
  public static boolean run(Database database, Console console) throws IOException {
    List<Phrase> lines = new ArrayList<>();
    List<DatabaseFile> lists = database.hasChecksums() ? database.sourceListFiles() : List.of();
    for (DatabaseFile file : alteredAmong(database, lists, console)) {
      lines.add(
          Phrase.of(
              "{0} lists the sources, and is damaged or missing; restore it from a backup, or"
                  + " import the files into a new database",
              "{0} enumera las fuentes, y falta o está dañado; recupérelo de una copia de"
                  + " seguridad, o importe los archivos en una base de datos nueva",
              file.path()));
    }
    if (!lines.isEmpty()) {
      print(lines, console);
      return false;
    }
    List<Source> sources = database.sources();
    List<RowGroup> harmed = new ArrayList<>();
    Set<RowGroup> damaged = new HashSet<>(damagedAmong(database.slices(), console));
    List<DatabaseFile> present =
        database.dataFiles().stream()
            .filter(file -> database.hasChecksums() && !database.isHarmed(file))
            .map(DataFile::file)
            .toList();
    Set<DatabaseFile> altered = new HashSet<>(alteredAmong(database, present, console));
    for (DataFile file : database.dataFiles()) {
      List<RowGroup> own = file.rowGroups().stream().filter(damaged::contains).toList();
      if (database.isHarmed(file) || !own.isEmpty() || altered.contains(file.file())) {
        lines.add(
            database.isHarmed(file)
                ? Phrase.of("{0} is missing or cut", "{0} falta o está cortado", file.file().path())
                : Phrase.of("{0} is damaged", "{0} está dañado", file.file().path()));
        // Where no page shows the damage, it may lie anywhere.
        harmed.addAll(own.isEmpty() ? file.rowGroups() : own);
      }
    }
    for (Source source : database.sourcesIn(harmed)) {
      lines.add(
          Phrase.of(
              "source {0} is harmed: {1}",
              "la fuente {0} está dañada: {1}", source.id(), source.name()));
    }
    if (!harmed.isEmpty()) {
      lines.add(
          new Phrase(
              "Import these sources again with --replace, or `escaque db remove` them, all in one"
                  + " command. The rest is sound.",
              "Importe de nuevo estas fuentes con --replace, o quítelas con `escaque db remove`,"
                  + " todas en una sola orden. El resto está bien."));
    }
    for (DatabaseFile file : alteredAmong(database, database.duplicateFiles(), console)) {
      lines.add(
          Phrase.of(
              "{0} is damaged; `escaque db upgrade` makes it again",
              "{0} está dañado; `escaque db upgrade` lo rehace", file.path()));
    }
    database
        .strayFiles()
        .forEach(
            path ->
                lines.add(
                    Phrase.of(
                        "{0} is no sound part of the database; move it away",
                        "{0} no es parte válida de la base de datos; sáquelo de ahí", path)));
    boolean isSound = lines.isEmpty();
    if (isSound) {
      long games = sources.stream().mapToLong(Source::games).sum();
      lines.add(
          Phrase.of(
              "Verified {0} of {1}: all is sound.",
              "Verificación de {0} de {1}: todo está bien.",
              Noun.GAME.counted(games),
              Noun.SOURCE.counted(sources.size())));
    }
    print(lines, console);
    return isSound;
  }

  private static void print(List<Phrase> lines, Console console) throws IOException {
    console.print(
        lines.stream()
            .map(line -> Console.inert(line.in(console.language())) + '\n')
            .collect(Collectors.joining()));
  }

  /** The row groups that have a page which cannot be read. */
  public static List<RowGroup> damagedAmong(List<Slice> slices, Console console) {
    return failing(slices, Slice::bytes, Verification::isReadable, console).stream()
        .map(Slice::group)
        .toList();
  }

  /** The files whose bytes are no longer those that were written. */
  static List<DatabaseFile> alteredAmong(
      Database database, List<DatabaseFile> files, Console console) {
    FileSource source = database.files();
    return failing(
        files, DatabaseFile::bytes, (file, progress) -> isIntact(source, file, progress), console);
  }

  private static <T> List<T> failing(
      List<T> items, ToLongFunction<T> bytes, Runner.Task<T, Boolean> isSound, Console console) {
    long total = items.stream().mapToLong(bytes).sum();
    try (Progress progress =
        Progress.ofBytes(console, new Phrase("Verifying", "Verificando"), total)) {
      List<Boolean> answers = Engine.runnerFor(total).mapPacked(items, bytes, isSound, progress);
      return IntStream.range(0, items.size())
          .filter(index -> !answers.get(index))
          .mapToObj(items::get)
          .toList();
    }
  }

  private static boolean isReadable(Slice slice, LongConsumer progress) throws IOException {
    try (Rows rows = slice.open()) {
      rows.check();
      return true;
    } catch (UserError e) {
      slice.files().requireUnchanged();
      return false;
    } finally {
      progress.accept(slice.bytes());
    }
  }

  private static boolean isIntact(FileSource files, DatabaseFile file, LongConsumer progress) {
    try (CheckedInputStream in = new CheckedInputStream(files.open(file), new CRC32())) {
      long bytes = IOUtils.copyLarge(in, OutputStream.nullOutputStream(), new byte[1 << 20]);
      progress.accept(bytes);
      return bytes == file.bytes() && (int) in.getChecksum().getValue() == file.crc32();
    } catch (IOException e) {
      files.requireUnchanged();
      return false;
    }
  }
}
