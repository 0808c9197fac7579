package escaque.report;

import static escaque.report.Written.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchReportTest {
  private static final String GAMES =
      game("White=Ana|FEN=3rk3/8/8/8/8/8/P7/3RK3 w - - 0 30", "30. a3 Ke7 31. Rxd8 Kxd8 1-0")
          + game("White=Bea|FEN=4k3/p7/8/8/8/8/8/4K3 w - - 0 1", "1. Ke2 1/2-1/2")
          + game("White=Cris", "1. e4 e5 1-0");

  @TempDir Path folder;

  @Test
  void eachMatchHasItsHalfMoveAndSide() throws IOException {
    Written report = Written.of(folder, GAMES, "--material", "KPvK");
    assertThat(report.rows("matches", "white", "move", "ply", "side"))
        .containsExactly("Ana|31...Kxd8|4|white", "Bea|Start|0|black");
    assertThat(report.rows("matches_by_side", "side", "wins", "draws"))
        .containsExactly("white|1|0", "black|0|1");
    assertThat(report.rows("matches_by_move_number", "move_number", "games"))
        .contains("1–5|1", "26–30|0", "31–35|1");
    assertThat(report.summary()).contains("31...Kxd8");
  }

  @Test
  void theSectionIsOnlyForASearch() throws IOException {
    assertThat(Written.of(folder, GAMES).json().get("sections").has("search")).isFalse();
  }
}
