package escaque.analysis.opening;

import java.util.List;
import java.util.stream.Stream;

/** The moves of the lines that make the built-in book. */
final class TableLines {
  static final List<String> OWN_TABLES =
      List.of("families.txt", "variations.txt", "transpositions.txt");

  private TableLines() {}

  static List<String> all() {
    Stream<String> own =
        OWN_TABLES.stream()
            .flatMap(table -> Family.read(table).stream())
            .flatMap(family -> family.lines().stream())
            .map(Family.Line::moves);
    Stream<String> eco =
        StandardTables.rowsOf("opening-book.csv").stream().map(row -> row.split("\\|", -1)[3]);
    return Stream.concat(own, eco).toList();
  }
}
