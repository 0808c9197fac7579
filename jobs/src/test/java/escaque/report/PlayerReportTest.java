package escaque.report;

import static escaque.report.Written.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pupil's five games, few enough to work every figure out by hand. */
class PlayerReportTest {
  private static final String GAMES =
      game(
              "White=Eva|Black=Ivo|WhiteElo=1200|BlackElo=2000|Date=2024.01.10|TimeControl=300+0",
              "1. f3?! {[%eval -0.5] [%clk 0:04:00]} e5 {[%eval -0.5] [%clk 0:05:00]}"
                  + " 2. g4?? {[%eval #-1] [%clk 0:00:04]} Qh4# {[%clk 0:04:50]} 0-1")
          + game(
              "White=Eva|Black=Leo|WhiteElo=1220|BlackElo=1000|Date=2024.01.20|TimeControl=300+0",
              "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Bc4 {[%eval 0.2]} Nc6 {[%eval 0.2]}"
                  + " 3. Qh5 {[%eval 0.0]} Nf6?? {[%eval #1]} 4. Qxf7# 1-0")
          + game(
              "White=Leo|Black=Eva|WhiteElo=1000|BlackElo=1300|Date=2024.03.01|TimeControl=300+0|Termination=Time forfeit",
              "1. e4 c5 1-0")
          + game(
              "White=Eva|Black=Ivo|WhiteElo=1320|BlackElo=2000|Date=2024.03.02|TimeControl=300+0|Termination=Time forfeit",
              "1. e4 c5 1-0")
          + game("White=Ivo|Black=Leo|Date=2024.03.03", "1. d4 d5 1-0");

  @TempDir static Path folder;
  private static Written eva;

  @BeforeAll
  static void report() throws IOException {
    eva = Written.of(folder, GAMES, "--player", "Eva");
  }

  @Test
  void theTitleIsThePlayersName() {
    assertThat(eva.json().get("subject").asText()).isEqualTo("Eva (games.pgn)");
  }

  @Test
  void theRatingsOfThePlayerAndTheOpponentsAreApart() {
    assertThat(eva.rows("overview", "games", "mean_rating", "opponents_rating"))
        .containsExactly("4|1260|1500");
    assertThat(eva.rows("ratings", "rating", "wins", "losses"))
        .containsExactly("1000–1199|1|1", "2000–2199|1|1");
  }

  @Test
  void lostOnTimeIsNotWonOnTime() {
    assertThat(eva.rows("endings", "ending", "outcome", "games"))
        .contains("time|loss|1", "time|win|1");
  }

  @Test
  void theRatingAndTheScoreGoByMonth() {
    assertThat(eva.rows("rating_curve", "speed", "period", "rating"))
        .containsExactly("blitz|2024-01|1210", "blitz|2024-02|null", "blitz|2024-03|1310");
    assertThat(eva.rows("score_by_month", "month", "games", "score"))
        .containsExactly("2024-03|2|50.0", "2024-01|2|50.0");
    assertThat(eva.rows("score_by_year", "year", "games", "score")).containsExactly("2024|4|50.0");
  }

  @Test
  void anOpeningsShareIsOfItsColour() {
    assertThat(eva.rows("opening_families", "opening", "color", "share"))
        .contains("Sicilian Defense|black|100.0", "Sicilian Defense|white|33.333");
  }

  @Test
  void matesAreThoseGivenWithThoseSufferedBeside() {
    assertThat(eva.rows("mates", "mates", "suffered")).containsExactly("1|1");
    assertThat(eva.rows("mate_patterns", "pattern", "mates", "suffered"))
        .startsWith("scholar|1|0")
        .contains("fool|0|1");
    assertThat(eva.rows("mate_examples", "pattern", "by"))
        .startsWith("scholar|player")
        .contains("fool|opponent");
    assertThat(eva.rows("miniatures", "pattern")).containsExactly("scholar");
    assertThat(eva.rows("king_squares", "square")).containsExactly("e8");
  }

  @Test
  void movesAreThePlayersWithTheOpponentsBeside() {
    assertThat(eva.rows("glyphs", "glyph", "count", "opponents_count"))
        .contains("?!|1|0", "??|1|1");
    assertThat(eva.rows("tactics", "motif", "count", "half_moves", "opponents_count", "games"))
        .contains("check|1|8|1|1");
    assertThat(
            eva.rows(
                "errors_by_phase",
                "derived",
                "phase",
                "count",
                "half_moves",
                "opponents_count",
                "opponents_half_moves"))
        .contains("blunder|opening|1|3|1|4");
    assertThat(eva.rows("errors_by_time_left", "derived", "time_left", "count"))
        .contains("blunder|<5 s|1");
  }

  /** Half a pawn down is a winning chance of 45.4%, and being mated is none. */
  @Test
  void theWorstMovesAreThePlayersOwn() {
    assertThat(eva.rows("worst_moves", "move", "ply", "chances_lost", "black"))
        .containsExactly("2.g4|3|45.41|Ivo");
  }

  @Test
  void aWorstLineIsListedOnceAndAnOrdinaryOneNever() throws IOException {
    StringBuilder games = new StringBuilder();
    for (int round = 1; round <= 24; round++) {
      String moves =
          round <= 4 ? "1. e4 c5 2. c3 d5 0-1" : round <= 16 ? "1. e4 e5 1-0" : "1. d4 d5 1-0";
      games.append(game("White=Eva|Black=rival" + round, moves));
    }
    assertThat(
            Written.of(folder, games.toString(), "--player", "Eva")
                .rows("worst_lines", "line", "games", "score"))
        .containsExactly("1.e4 c5|4|0.0");
  }

  @Test
  void aTrapThatCaughtThePlayerTwiceIsListed() throws IOException {
    String mate = "1. f3 e5 2. g4 Qh4# 0-1";
    String games = game("White=Eva|Black=Ivo", mate) + game("White=Eva|Black=Leo", mate);
    assertThat(Written.of(folder, games, "--player", "Eva").rows("traps", "games", "by"))
        .containsExactly("2|opponent");
  }

  @Test
  void theSectionIsOnlyForAPlayer() throws IOException {
    assertThat(Written.of(folder, GAMES).json().get("sections").has("player")).isFalse();
    assertThat(Written.of(folder, GAMES, "--only", "player").summary()).contains("needs --player");
  }
}
