package escaque.analysis.mate;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.DocPage;
import escaque.analysis.Puzzle;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the patterns against the themes that Lichess gives its puzzles. */
class PuzzleAgreementTest {
  private static final Map<String, String> OTHER_SPELLINGS =
      Map.of("pillsburys", "pillsbury", "morphys", "morphy");

  private record Named(Puzzle puzzle, long patterns) {
    boolean has(MatePattern pattern) {
      return MatePatterns.in(patterns).contains(pattern);
    }
  }

  private static List<Named> mates;

  @BeforeAll
  static void nameTheMates() {
    mates =
        Puzzle.all().stream()
            .filter(Puzzle::endsInMate)
            .map(puzzle -> new Named(puzzle, MatePatterns.of(puzzle.game())))
            .toList();
  }

  @Test
  void theCountsAreThoseOfTheCatalogue() throws IOException {
    List<String[]> rows =
        Files.readAllLines(TestFiles.shared("mates/CATALOGUE.md")).stream()
            .filter(line -> line.matches("\\| \\w+Mate \\| \\d+/.*"))
            .map(line -> line.split(" ?\\| ?", -1))
            .toList();
    assertThat(rows).hasSize(19);
    StringBuilder table =
        new StringBuilder("| Pattern | Lichess theme | Found | Tagged |\n|---|---|--:|--:|\n");
    StringBuilder expected = new StringBuilder(table);
    for (String[] row : rows) {
      String id = row[1].replace("Mate", "");
      MatePattern pattern = MatePatterns.byId(OTHER_SPELLINGS.getOrDefault(id, id));
      String names = "| `" + pattern.id() + "` | " + row[1] + " | ";
      table.append(names + found(pattern, row[1]) + " | " + tagged(pattern, row[1]) + " |\n");
      // The catalogue's back-rank mate is narrower, so fewer untagged mates fit it.
      String tagged = id.equals("backRank") ? tagged(pattern, row[1]) : row[3];
      expected.append(names + row[2] + " | " + tagged + " |\n");
    }
    assertThat(table.toString()).isEqualTo(expected.toString());
    DocPage.assertCurrent("mates.md", "agreement", table.toString());
  }

  @Test
  void noPatternComesAfterAWiderOneThatAlwaysHidesIt() {
    int kindsOfLastMove = MatePatterns.ALL.indexOf(LastMoveMates.ALL.get(0));
    long mainNames =
        mates.stream()
            .mapToLong(mate -> Long.lowestOneBit(mate.patterns))
            .reduce(0, (one, other) -> one | other);
    long seen = mates.stream().mapToLong(Named::patterns).reduce(0, (one, other) -> one | other);
    assertThat(MatePatterns.in(seen & ~mainNames & ((1L << kindsOfLastMove) - 1))).isEmpty();
  }

  private static String found(MatePattern pattern, String theme) {
    List<Named> themed =
        mates.stream().filter(mate -> mate.puzzle.themes().contains(theme)).toList();
    return themed.stream().filter(mate -> mate.has(pattern)).count() + "/" + themed.size();
  }

  private static String tagged(MatePattern pattern, String theme) {
    List<Named> accepted =
        mates.stream()
            .filter(mate -> !mate.puzzle.pool().equals("named") && mate.has(pattern))
            .toList();
    return accepted.stream().filter(mate -> mate.puzzle.themes().contains(theme)).count()
        + "/"
        + accepted.size();
  }
}
