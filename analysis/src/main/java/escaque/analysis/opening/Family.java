package escaque.analysis.opening;

import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * An entry of {@code families.txt}, which describes its own format, or of another table in that
 * format.
 *
 * @param oldNames what the ECO table calls the family, as {@link OldNames#key} spells it
 * @param lines the positions that the table names
 */
record Family(Phrase title, List<String> oldNames, List<Line> lines) {
  /** Moves in SAN with single spaces, and the name of their position; it may have no variation. */
  record Line(String eco, String moves, String variation) {}

  String name() {
    return title.english();
  }

  boolean isCalled(String key) {
    return oldNames.contains(key);
  }

  static List<Family> readAll() {
    return read("families.txt");
  }

  static List<Family> read(String table) {
    List<Family> families = new ArrayList<>();
    for (String row : StandardTables.rowsOf(table)) {
      if (row.isEmpty() || row.startsWith("#")) {
        continue;
      }
      String[] cells = (row + "||").split("\\|", -1);
      if (row.startsWith(" ")) {
        Line line = new Line(cells[0].strip(), cells[1].strip(), cells[2].strip());
        families.get(families.size() - 1).lines.add(line);
      } else {
        List<String> oldNames = new ArrayList<>(List.of(OldNames.key(cells[0].strip())));
        for (int index = 2; !cells[index].isEmpty(); index++) {
          oldNames.add(OldNames.key(cells[index].strip()));
        }
        Phrase title = new Phrase(cells[0].strip(), cells[1].strip());
        families.add(new Family(title, oldNames, new ArrayList<>()));
      }
    }
    return families;
  }
}
