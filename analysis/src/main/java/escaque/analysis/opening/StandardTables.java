package escaque.analysis.opening;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.SanLine;
import escaque.rules.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the built-in book from the ECO table and our own. The ECO table gives codes and variations,
 * and each of its lines belongs to the family of the last defining position that it passes through.
 */
final class StandardTables {
  private final OpeningBook.Builder book = new OpeningBook.Builder();
  private final Map<Long, Family> defining = new HashMap<>();
  private final SanLine line = new SanLine();
  private final Position position = Position.initial();

  /** The name of the last named position in the line just played. */
  private @Nullable Opening lastNamed;

  private StandardTables() {}

  static OpeningBook read() {
    StandardTables tables = new StandardTables();
    for (Family family : Family.readAll()) {
      tables.addDefiningLines(family);
    }
    tables.addLines("variations.txt");
    for (String row : rowsOf("opening-book.csv")) {
      tables.addEcoLine(row.split("\\|", -1));
    }
    tables.addLines("transpositions.txt");
    return tables.book.build(OpeningBook.BUILT_IN);
  }

  static List<String> rowsOf(String resource) {
    try (InputStream in = StandardTables.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8)
          .lines()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void addDefiningLines(Family family) {
    for (Family.Line own : family.lines()) {
      replay(own.moves());
      if (defining.put(position.hash(), family) != null) {
        throw new IllegalStateException("two lines define the position after " + own.moves());
      }
      add(own.eco(), family, own.variation(), own.moves());
    }
  }

  private void addLines(String table) {
    for (Family family : Family.read(table)) {
      for (Family.Line own : family.lines()) {
        replay(own.moves());
        add(own.eco(), family, own.variation(), own.moves());
      }
    }
  }

  /** The cells are the code, the old name of the family, the variation and the moves. */
  private void addEcoLine(String[] cells) {
    String moves = cells[3].strip();
    Family family = Objects.requireNonNull(replay(moves), moves);
    String variation = OldNames.variation(family, cells[1], cells[2]);
    // Many lines give a new code and no name, and are still in the variation that they came from.
    if (variation.isEmpty() && lastNamed != null && lastNamed.family().equals(family.name())) {
      variation = Objects.requireNonNullElse(lastNamed.variation(), "");
    }
    add(cells[0], family, variation, moves);
  }

  private void add(String eco, Family family, String variation, String moves) {
    Opening opening = new Opening(eco, family.name(), variation.isEmpty() ? null : variation);
    book.add(position, moves, opening);
  }

  /** Plays a line, and gives the family of the last defining position in it. */
  private @Nullable Family replay(String moves) {
    Family family = null;
    lastNamed = null;
    position.reset();
    line.open(moves);
    while (line.hasNext()) {
      position.play(line.next(position));
      family = defining.getOrDefault(position.hash(), family);
      Opening named = book.at(position);
      lastNamed = named == null ? lastNamed : named;
    }
    return family;
  }
}
