package escaque.names;

import escaque.input.IoErrors;
import escaque.people.Aliases;
import escaque.people.PlayerName;
import escaque.pgn.score.TextDecoder;
import escaque.store.table.Database;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** The table in a database's folder in which a user joins or parts names. */
public record AliasFile(Aliases players, Aliases events) {
  public static final String NAME = "aliases.csv";

  private static final int MAX_BYTES = 64 << 20;
  private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
  private static final List<String> SPELLING = List.of("spelling", "grafia");
  private static final List<String> NAME_COLUMN = List.of("name", "nombre");
  private static final List<String> KIND = List.of("kind", "tipo");
  private static final List<String> PLAYER = List.of("", "player", "jugador", "jugadora");
  private static final List<String> EVENT = List.of("event", "torneo", "evento");

  private record Row(long line, String name) {}

  /** No aliases if there is no file. */
  public static AliasFile of(Database database) {
    try {
      for (String file : database.folder().list("")) {
        if (file.equalsIgnoreCase(NAME)) {
          try (InputStream in = database.folder().open(file).newStream()) {
            return parse(decode(in.readNBytes(MAX_BYTES + 1)));
          }
        }
      }
      return new AliasFile(Aliases.NONE, Aliases.NONE);
    } catch (IOException e) {
      throw new UserError(
          Phrase.of(
              "cannot read the database's {0}: {1}",
              "no se puede leer el {0} de la base de datos: {1}", NAME, IoErrors.cause(e)),
          e);
    }
  }

  private static String decode(byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw new UserError(Phrase.of("{0} is larger than 64 MB", "{0} pasa de 64 MB", NAME));
    }
    boolean isWide = bytes.length > 1 && (bytes[0] & bytes[1] & 0xfe) == 0xfe;
    TextDecoder decoder = new TextDecoder(isWide ? StandardCharsets.UTF_16 : null);
    decoder.startGame(bytes, 0, bytes.length);
    // The decoder looks at eight bytes at a time.
    return decoder
        .decode(Arrays.copyOf(bytes, bytes.length + Long.BYTES), 0, bytes.length)
        .replace("\ufeff", "");
  }

  /** The line of headings says which delimiter the spreadsheet used. Lines above it are titles. */
  private static AliasFile parse(String text) throws IOException {
    List<String> lines = text.lines().toList();
    for (int line = 0; line < lines.size(); line++) {
      for (char delimiter : DELIMITERS) {
        List<String> headings =
            Stream.of(StringUtils.splitPreserveAllTokens(lines.get(line), delimiter))
                .map(heading -> word(heading.replace("\"", "")))
                .toList();
        if (column(headings, SPELLING) >= 0 && column(headings, NAME_COLUMN) >= 0) {
          return parse(lines.subList(line + 1, lines.size()), line + 1, delimiter, headings);
        }
      }
    }
    if (text.isBlank()) {
      return new AliasFile(Aliases.NONE, Aliases.NONE);
    }
    throw new UserError(
        Phrase.of(
            "{0} needs a line of headings: spelling,name,kind",
            "{0} necesita una línea de encabezados: grafía,nombre,tipo", NAME));
  }

  private static AliasFile parse(
      List<String> lines, int above, char delimiter, List<String> headings) throws IOException {
    Map<String, Row> players = new LinkedHashMap<>();
    Map<String, Row> events = new LinkedHashMap<>();
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    long line = above;
    for (String text : lines) {
      line++;
      List<String> cells = cells(text, format, line);
      if (cells.stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank())) {
        throw fault(
            line,
            new Phrase(
                "has more cells than there are headings; quote names that have a comma",
                "hay más celdas que encabezados; ponga entre comillas los nombres que lleven coma"));
      }
      String spelling = cell(cells, column(headings, SPELLING));
      String name = cell(cells, column(headings, NAME_COLUMN));
      String kind = cell(cells, column(headings, KIND));
      if (!PLAYER.contains(word(kind)) && !EVENT.contains(word(kind))) {
        throw fault(
            line,
            Phrase.of(
                "has the kind '{0}'; write player or event, and quote names that have a comma",
                "el tipo es '{0}'; escriba jugador o torneo, y ponga entre comillas los nombres que"
                    + " lleven coma",
                kind));
      } else if (spelling.isEmpty() && !name.isEmpty()) {
        throw fault(line, new Phrase("has a name but no spelling", "hay un nombre sin grafía"));
      } else if (!spelling.isEmpty()) {
        Row row = new Row(line, name.isEmpty() ? spelling : name);
        add(EVENT.contains(word(kind)) ? events : players, spelling, row);
      }
    }
    return new AliasFile(followed(players), followed(events));
  }

  /** No name has a line break, so a stray quote spoils only its own line. */
  private static List<String> cells(String text, CSVFormat format, long line) throws IOException {
    try (CSVParser parser = CSVParser.parse(text, format)) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (UncheckedIOException e) {
      throw new UserError(
          Phrase.of(
              "{0} line {1} has a quote that does not enclose a cell",
              "{0}, línea {1}: hay unas comillas que no encierran una celda", NAME, line),
          e);
    }
  }

  private static void add(Map<String, Row> rows, String spelling, Row row) {
    Row earlier = rows.putIfAbsent(Aliases.key(spelling), row);
    if (earlier != null && !Aliases.key(earlier.name).equals(Aliases.key(row.name))) {
      throw fault(
          row.line,
          Phrase.of(
              "gives '{0}' another name than line {1}",
              "'{0}' recibe un nombre distinto del de la línea {1}", spelling, earlier.line));
    }
  }

  /** A name that is itself listed as a spelling leads on to that line's name. */
  private static Aliases followed(Map<String, Row> rows) {
    Map<String, String> names = new LinkedHashMap<>();
    for (String spelling : rows.keySet()) {
      Set<String> chain = new LinkedHashSet<>();
      String key = spelling;
      String name = "";
      for (Row row = rows.get(key); row != null && !names.containsKey(key); row = rows.get(key)) {
        if (!chain.add(key)) {
          throw fault(
              row.line,
              new Phrase(
                  "is in a circle of names that lead to each other",
                  "estos nombres remiten unos a otros en círculo"));
        }
        name = row.name;
        if (key.equals(Aliases.key(name))) {
          break;
        }
        key = Aliases.key(name);
      }
      String last = names.getOrDefault(key, name);
      chain.forEach(link -> names.put(link, last));
    }
    return new Aliases(names);
  }

  private static int column(List<String> headings, List<String> names) {
    return names.stream().mapToInt(headings::indexOf).max().orElse(-1);
  }

  private static String cell(List<String> cells, int column) {
    return column >= 0 && column < cells.size()
        ? cells.get(column).replace('\u00a0', ' ').strip()
        : "";
  }

  private static String word(String cell) {
    return PlayerName.plain(cell).strip();
  }

  private static UserError fault(long line, Phrase reason) {
    return new UserError(Phrase.of("{0} line {1} {2}", "{0}, línea {1}: {2}", NAME, line, reason));
  }
}
