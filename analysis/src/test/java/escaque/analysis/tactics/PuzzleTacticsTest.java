package escaque.analysis.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.DocPage;
import escaque.analysis.Puzzle;
import escaque.pgn.Game;
import escaque.rules.Position;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Holds the motifs against the themes that Lichess gives its puzzles. */
class PuzzleTacticsTest {
  /** The motifs that the winner's moves make. */
  private record Solved(List<String> themes, int made) {}

  private final List<Solved> puzzles = Puzzle.all().stream().map(PuzzleTacticsTest::solve).toList();
  private final StringBuilder table =
      new StringBuilder(
          "| Lichess theme | Puzzles with it | Motif found | Motif made in the other puzzles |\n|---|--:|--:|--:|\n");

  @Test
  void themesAreFoundAndSeldomInvented() throws IOException {
    check("fork", Motif.FORK.bit(), 90);
    check("skewer", Motif.SKEWER.bit(), 80);
    check("doubleCheck", Motif.DOUBLE_CHECK.bit(), 90);
    check("discoveredAttack", Motif.DISCOVERED_ATTACK.bit(), 75);
    DocPage.assertCurrent("tactics.md", "agreement", table.toString());
  }

  private void check(String theme, int motifs, double least) {
    List<Solved> themed = puzzles.stream().filter(puzzle -> puzzle.themes.contains(theme)).toList();
    List<Solved> others =
        puzzles.stream().filter(puzzle -> !puzzle.themes.contains(theme)).toList();
    double found = percent(themed, motifs);
    double invented = percent(others, motifs);
    assertThat(found).as(theme).isGreaterThanOrEqualTo(least);
    assertThat(invented).as("without " + theme).isLessThanOrEqualTo(35);
    table.append(
        String.format(
            Locale.ROOT, "| %s | %d | %.1f%% | %.1f%% |\n", theme, themed.size(), found, invented));
  }

  private static double percent(List<Solved> puzzles, int motifs) {
    return 100.0
        * puzzles.stream().filter(puzzle -> (puzzle.made & motifs) != 0).count()
        / puzzles.size();
  }

  private static Solved solve(Puzzle puzzle) {
    Game game = puzzle.game();
    Position position = game.start().copy();
    Tactics tactics = new Tactics();
    int made = 0;
    for (int index = 0; index < game.plies(); index++) {
      int motifs = tactics.play(position, game.move(index));
      if (index % 2 == 1) {
        made |= motifs;
      }
    }
    return new Solved(puzzle.themes(), made);
  }
}
