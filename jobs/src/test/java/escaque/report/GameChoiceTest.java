package escaque.report;

import static escaque.report.figures.SharedColumns.FILE;
import static escaque.report.figures.SharedColumns.GAMES;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.report.figures.GameAt;
import escaque.report.figures.GameLinks;
import escaque.report.figures.Table;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameChoiceTest {
  @Test
  void rareRowsCrowdOutNeitherTheExplorerNorARowThatIsAGame() {
    Table variations = new Table("variations", "", "").with(GAMES);
    for (long game = 0; game < 2 * GameChoice.MOST_GAMES; game++) {
      variations.add(2).leadingTo(new GameLinks(List.of(new GameAt(game, 0)), 2));
    }
    Table examples =
        new Table("examples", "", "").with(FILE).add("a.pgn").leadingTo(GameLinks.to(-1, 0));
    Table explorer =
        new Table("explorer", "", "").drawnAs(View.wide(Shape.EXPLORER)).with(GAMES).add(1000);
    explorer.leadingTo(new GameLinks(List.of(new GameAt(-2, 0), new GameAt(-3, 0)), 1000));

    assertThat(GameChoice.among(List.of(variations, examples, explorer)))
        .hasSize(GameChoice.MOST_GAMES)
        .contains(-1L, -2L, -3L, 0L);
  }
}
