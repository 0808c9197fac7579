package escaque.report;

import static escaque.report.Written.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Trends, rankings, endgames and the marks of machines. */
class AnalystTablesTest {
  @TempDir Path folder;

  @Test
  void aShortSpanGoesByMonthWithItsEmptyMonths() throws IOException {
    Written report =
        Written.of(
            folder,
            games(3, "Date=2023.11.05", "1. e4 c5 *")
                + games(1, "Date=2023.11.06", "1. e4 e6 *")
                + games(1, "Date=2024.01.05", "1. e4 c5 *")
                + games(4, "Date=2024.01.06", "1. e4 e6 *"));
    assertThat(report.rows("months", "month", "games"))
        .containsExactly("2023-11|4", "2023-12|0", "2024-01|5");
    assertThat(report.rows("openings_by_month", "opening", "month", "share"))
        .contains(
            "French Defense|2023-11|25.0",
            "French Defense|2023-12|null",
            "French Defense|2024-01|80.0");
    assertThat(report.rows("opening_trends", "opening", "earlier_share", "later_share", "change"))
        .containsExactly("French Defense|25.0|80.0|55.0", "Sicilian Defense|75.0|20.0|-55.0");
  }

  @Test
  void aGapInTheYearsIsShownOrMentioned() throws IOException {
    Written report =
        Written.of(
            folder,
            games(1, "Date=1620.??.??", "1. e4 c5 *")
                + games(1, "Date=2020.01.01", "1. e4 c5 *")
                + games(1, "Date=2022.01.01", "1. e4 c5 *"));
    assertThat(report.rows("openings_by_year", "year", "games"))
        .containsExactly("1620|1", "2020|1", "2021|0", "2022|1");
    assertThat(report.files().get("index.html"))
        .contains("Skipped, for having no games: 1621 – 2019.");
    assertThat(report.files()).doesNotContainKey("months.csv");
  }

  @Test
  void aStrayDateMakesNoTrend() throws IOException {
    Written report =
        Written.of(
            folder,
            games(1, "Date=1851.06.21", "1. e4 e5 *") + games(11, "Date=2020.01.01", "1. e4 c5 *"));
    assertThat(report.table("opening_trends")).isEmpty();
  }

  @Test
  void bestForBlackGivesBlacksFigures() throws IOException {
    String even = "WhiteElo=1500|BlackElo=1500";
    Written report =
        Written.of(
            folder,
            games(9, even, "1. e4 c5 0-1")
                + games(3, even, "1. e4 c5 1-0")
                + games(9, even, "1. e4 e6 0-1"));
    assertThat(
            report.rows("worst_openings", "opening", "score", "black_score", "black_against_elo"))
        .containsExactly("Sicilian Defense|25.0|75.0|25.0");
  }

  @Test
  void anExplorerPositionHasOneNameAndCountByAnyOrder() throws IOException {
    Written report =
        Written.of(
            folder,
            games(3, "Date=2020.03.04", "1. d4 f5 2. Nf3 *")
                + games(2, "Date=2021.??.??", "1. Nf3 f5 2. d4 *")
                + games(1, "Date=????.??.??", "1. b4 *"));
    List<String> positions =
        report.rows("explorer_positions", "position", "line", "games", "opening");
    assertThat(report.rows("explorer_moves", "move", "games", "last_played", "leads_to"))
        .contains("2.Nf3|3|2020-03-04|2", "2.d4|2|2021|2", "1.b4|1|null|7");
    assertThat(positions.get(1)).startsWith("2|1.d4 f5 2.Nf3|5|Dutch");
    assertThat(positions.get(6)).startsWith("7|1.b4|1|Polish");
  }

  @Test
  void theMarksOfLichessAreApartFromPeoples() throws IOException {
    String moves = "1. f3 {[%eval -0.5]} e5 {[%eval -0.5]} 2. g4?? {[%eval #-1]} Qh4# 0-1";
    Written report =
        Written.of(
            folder,
            games(2, "Site=https://lichess.org/abcdEFGH", moves)
                + games(1, "Site=Madrid", moves)
                + games(
                    1,
                    "Site=https://lichess.org/study/abcdEFGH/ijklMNOP",
                    moves.replace("e5", "e5?!").replace("#-1]", "#-1] Blunder. e4 was best.")),
            "--keep-duplicates");
    assertThat(report.rows("machine_marks", "glyph", "count")).containsExactly("??|3");
    assertThat(report.rows("glyphs", "glyph", "count")).contains("??|1", "?!|1");
    assertThat(report.rows("annotations", "annotated_games", "marks", "machine_marks"))
        .containsExactly("2|2|3");
    assertThat(report.rows("errors_by_phase", "derived", "count")).contains("blunder|4");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      from the side ahead      ; r3k3/p7/8/8/8/8/8/R3K3 w    ; 1. Ke2 Ke7 2. Ke1 Ke8 0-1          ; KRPvKR|Rook and pawn v rook|1|0
      by the lead in pawns     ; r3k3/pp6/8/8/8/8/PPP5/R3K3 w; 1. Ke2 Ke7 2. Ke1 Ke8 0-1          ; KRPP*vKRP*|Rook v rook, a pawn up|0|1
      opposite bishops         ; 2b1k3/p7/8/8/8/8/P7/2B1K3 w ; 1. Ke2 Ke7 2. Ke1 Ke8 1-0          ; KBP*vKBP* opposite|Bishop v bishop (opposite colours), equal pawns|1|0
      not amid an exchange     ; 3rk3/8/8/8/8/8/P7/3RK3 w    ; 1. Rxd8+ Kxd8 2. a3 Kc7 3. a4 Kb6 *; KPvK|King and pawn v king|0|0
      after en passant         ; 4k3/3p4/8/4P3/8/8/8/4K3 b   ; 1... d5 2. exd6 Kd7 3. Ke2 Ke6 4. Ke3 *; KPvK|King and pawn v king|0|0
      three kinds of men       ; 4k3/8/8/8/8/8/P7/1N1QK3 w   ; 1. Ke2 Ke7 2. Ke1 Ke8 1-0          ; KQNPvK|Queen, knight and pawn v king|1|0
      after a promotion        ; 4k3/P7/8/8/8/8/7r/4K3 w     ; 1. a8=Q+ Ke7 2. Kf1 Ke6 3. Kg1 1-0 ; KQvKR|Queen v rook|1|0
      """)
  void anEndgameIsCounted(String why, String fen, String moves, String expected)
      throws IOException {
    Written report =
        Written.of(folder, game("FEN=" + fen + " - - 0 1", moves), "--only", "endgames");
    assertThat(report.rows("endgames", "endgame", "endgame_name", "wins", "losses"))
        .containsExactly(expected);
  }

  /** Games between different players, so that none is a copy. */
  private static String games(int count, String tags, String moves) {
    return IntStream.range(0, count)
        .mapToObj(index -> game(tags + "|White=w" + index + "x" + (tags + moves).hashCode(), moves))
        .collect(Collectors.joining());
  }
}
