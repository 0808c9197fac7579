package escaque.analysis.opening;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.IoErrors;
import escaque.input.Storage;
import escaque.input.Storage.StoredFile;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.TextDecoder;
import escaque.problem.Problem;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads opening tables with the columns {@code eco}, {@code name} and {@code pgn}. */
final class LichessTables {
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_SHOWN = 40;
  private static final List<String> COLUMNS = List.of("eco", "name", "pgn");
  private static final Pattern ECO = Pattern.compile("[A-E][0-9][0-9]");
  private static final CSVFormat TSV = CSVFormat.TDF.builder().setTrailingData(true).get();

  private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}\\ufeff]+");

  private record Row(String place, List<String> cells) {
    List<String> inLowerCase() {
      return cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    }

    boolean isHeader() {
      return inLowerCase().containsAll(COLUMNS);
    }

    long filledCells() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  private final OpeningBook.Builder book = new OpeningBook.Builder();
  private final GameReader reader = new GameReader(ReadOptions.DEFAULT);

  private LichessTables() {}

  static OpeningBook read(Storage storage, String path) {
    LichessTables tables = new LichessTables();
    String current = path;
    try {
      for (StoredFile file : filesOf(storage, path)) {
        current = file.name();
        try (InputStream in = storage.open(file.path(), 0)) {
          tables.addFile(file.name(), in.readNBytes((MAX_MEGABYTES << 20) + 1));
        }
      }
    } catch (IOException e) {
      throw new UserError(
          Phrase.of(
              "cannot read the opening table {0}: {1}",
              "no se puede leer la tabla de aperturas {0}: {1}", current, IoErrors.cause(e)),
          e);
    } catch (UncheckedIOException e) {
      throw new UserError(
          Phrase.of(
              "{0} is not an opening table: a quotation mark is never closed",
              "{0} no es una tabla de aperturas: hay unas comillas sin cerrar", current),
          e);
    } catch (InvalidPathException e) {
      throw new UserError(
          Phrase.of(
              "cannot read the opening table {0}: {1}",
              "no se puede leer la tabla de aperturas {0}: {1}", path, e.getReason()),
          e);
    }
    if (tables.book.isEmpty()) {
      throw new UserError(
          Phrase.of(
              "{0} has no openings: it must be, or hold, .tsv files with tabs between eco, name"
                  + " and pgn",
              "{0} no tiene aperturas: debe ser un archivo .tsv, o una carpeta con ellos, con eco,"
                  + " name y pgn separados por tabuladores",
              path));
    }
    return tables.book.build(path);
  }

  private static List<StoredFile> filesOf(Storage storage, String path) throws IOException {
    boolean isFolder = storage.isFolder(path);
    // macOS puts a binary "._" twin beside each file on foreign disks.
    return storage.list(path).stream()
        .filter(file -> !isFolder || file.name().matches("(?is).*[/\\\\](?!\\._)[^/\\\\]*\\.tsv"))
        .sorted(Comparator.comparing(StoredFile::name))
        .toList();
  }

  private void addFile(String name, byte[] bytes) throws IOException {
    if (bytes.length > MAX_MEGABYTES << 20) {
      throw new UserError(
          Phrase.of(
              "{0} is not an opening table: it is over {1} MB",
              "{0} no es una tabla de aperturas: pasa de {1} MB", name, MAX_MEGABYTES));
    }
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = TSV.parse(new StringReader(TextDecoder.decodeFile(bytes)))) {
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(LichessTables::tidy).toList();
        rows.add(new Row(name + ":" + parser.getCurrentLineNumber(), cells));
      }
    }
    List<String> header = COLUMNS;
    for (Row row : withoutTitle(rows)) {
      // Joining files with cat repeats the header.
      if (row.isHeader()) {
        header = row.inLowerCase();
      } else if (row.filledCells() > 0) {
        addRow(row.place(), header, row.cells());
      }
    }
  }

  private static List<Row> withoutTitle(List<Row> rows) {
    List<Row> rest = rows.stream().dropWhile(row -> row.filledCells() <= 1).toList();
    return !rest.isEmpty() && rest.get(0).isHeader() ? rest : rows;
  }

  /** One family must not become two for the way in which an editor saved it. */
  private static String tidy(String cell) {
    String composed = Normalizer.normalize(cell, Normalizer.Form.NFC).replace('’', '\'');
    return BLANKS.matcher(composed).replaceAll(" ").strip();
  }

  private void addRow(String place, List<String> header, List<String> cells) {
    if (COLUMNS.stream().anyMatch(column -> header.indexOf(column) >= cells.size())) {
      throw new UserError(
          Phrase.of(
              "{0}: an opening table needs the columns eco, name and pgn, with tabs between",
              "{0}: una tabla de aperturas necesita las columnas eco, name y pgn, separadas por"
                  + " tabuladores",
              place));
    }
    String eco = cells.get(header.indexOf("eco")).toUpperCase(Locale.ROOT);
    if (!ECO.matcher(eco).matches()) {
      String shown = eco.substring(0, Math.min(eco.length(), MAX_SHOWN)).replaceAll("\\p{C}", "?");
      throw new UserError(
          Phrase.of(
              "{0}: `{1}` is not an ECO code from A00 to E99",
              "{0}: `{1}` no es un código ECO de A00 a E99", place, shown));
    }
    String[] names = cells.get(header.indexOf("name")).split(":", 2);
    String variation = names.length == 1 || names[1].isBlank() ? null : names[1].strip();
    if (names[0].isBlank()) {
      throw new UserError(
          Phrase.of("{0}: the opening has no name", "{0}: la apertura no tiene nombre", place));
    }
    Game line = replay(place, cells.get(header.indexOf("pgn")));
    book.add(line.end(), line.san(), new Opening(eco, names[0].strip(), variation));
  }

  private Game replay(String place, String moves) {
    Game line = reader.readFirst(("[Event \"\"]\n\n" + moves + " *\n").getBytes(UTF_8));
    if (!line.status().isSound()) {
      Problem problem = line.problems().get(0);
      throw new UserError(
          Phrase.same(place + ": ")
              .plus(new Phrase(problem.message(Language.EN), problem.message(Language.ES))));
    }
    if (line.plies() == 0 || !line.start().isInitial()) {
      throw new UserError(
          Phrase.of(
              "{0}: the opening has no moves from the initial position",
              "{0}: la apertura no tiene jugadas desde la posición inicial", place));
    }
    return line;
  }
}
