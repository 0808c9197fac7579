package escaque.report;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the figures against values worked out from the scores in club.pgn. */
class FiguresTest {
  @TempDir static Path folder;
  private static Path database;
  private static Written club;

  @BeforeAll
  static void report() throws IOException {
    database = folder.resolve("db");
    assertThat(Run.escaque("import", Written.CLUB, "--db", database).status()).isZero();
    club = Written.report(folder.resolve("all"), "--db", database);
  }

  @Test
  void everyGameIsAccountedFor() {
    assertThat(club.json().get("totals"))
        .hasToString(
            "{\"games\":12,\"counted\":9,\"duplicates\":1,\"illegal\":1,\"corrupt\":0,\"unsupported\":1}");
    assertThat(club.summary())
        .contains(
            "9 games counted",
            "Duplicates folded: 1",
            "1 illegal",
            "Nimzo-Indian",
            "Scholar",
            "Blunder");
  }

  @Test
  void overview() {
    assertThat(
            club.rows(
                "overview",
                "win_share",
                "draw_share",
                "loss_share",
                "mean_rating",
                "half_moves",
                "years"))
        .containsExactly("62.5|12.5|25.0|1600|59|2023–2024");
    assertThat(club.rows("ratings", "rating", "games"))
        .containsExactly(
            "1000–1199|1", "1200–1399|1", "1400–1599|1", "1600–1799|1", "2000–2199|2", "unknown|3");
    assertThat(club.rows("speeds", "speed", "wins", "draws", "losses"))
        .containsExactly("bullet|1|0|1", "blitz|2|0|0", "classical|1|1|0", "unknown|1|0|1");
    assertThat(club.rows("lengths", "moves", "games")).containsExactly("0–5|8", "6–10|1");
    assertThat(club.rows("years", "year", "games")).containsExactly("2023|3", "2024|5");
    assertThat(club.rows("endings", "ending", "games")).contains("checkmate|5", "unfinished|1");
  }

  /** Wilson's interval for 3 of 3 starts at 3 / (3 + 1.96²); 400 points up predicts 10 in 11. */
  @Test
  void threeLuckyGamesHaveAWideIntervalAndNoRank() {
    assertThat(
            club.rows(
                "opening_families",
                "games",
                "score",
                "score_low",
                "score_high",
                "expected_score",
                "against_elo"))
        .startsWith("3|100.0|43.85|100.0|63.636|36.364");
    assertThat(club.table("best_openings")).isEmpty();
  }

  @Test
  void theExplorerMergesTranspositionsAndCountsARepeatedPositionOnce() {
    assertThat(club.rows("explorer_positions", "line", "games", "wins", "draws", "losses"))
        .startsWith("|8|4|1|2", "1.e4|5|3|0|1")
        .filteredOn(row -> row.contains("Bb4|"))
        .singleElement()
        .asString()
        .endsWith("3.Nc3 Bb4|2|1|1|0");
    assertThat(club.rows("explorer_moves", "position", "move", "games", "mean_rating"))
        .filteredOn(row -> row.startsWith("1|"))
        .containsExactlyInAnyOrder(
            "1|1.e4|4|1433", "1|1.f3|1|1300", "1|1.d4|1|2000", "1|1.c4|1|2000", "1|1.Nf3|1|null");
  }

  @Test
  void theExplorerFollowsCastlingAndEnPassant() {
    assertThat(club.rows("explorer_positions", "line", "games"))
        .anyMatch(row -> row.endsWith("4.e3 O-O|1"))
        .anyMatch(row -> row.endsWith("3.exd6 Nc6|1"));
  }

  @Test
  void theExplorerCountsEveryGameThoughItSamplesOnlySome() throws IOException {
    String games = "1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. d4 d5 *\n\n".repeat(20_000) + "1. e4 e4 *\n";
    Path file = Files.writeString(folder.resolve("many.pgn"), games);
    Written many = Written.report(folder.resolve("many"), file, "--only", "openings");
    assertThat(many.rows("explorer_positions", "line", "games", "wins"))
        .startsWith("|60000|20000", "1.e4|40000|20000")
        .contains("1.e4 c5|20000|0", "1.d4 d5|20000|0")
        .hasSize(6);
  }

  @Test
  void mates() {
    assertThat(club.rows("mates", "mates", "given", "suffered", "miniatures"))
        .containsExactly("5|4|1|4");
    assertThat(club.rows("mate_patterns", "pattern", "main_name", "mates", "share"))
        .startsWith("scholar|3|3|60.0")
        .contains("fool|1|1|20.0", "backRank|1|1|20.0");
    assertThat(club.rows("mating_pieces", "piece", "mates")).containsExactly("queen|4", "rook|1");
    assertThat(club.rows("king_squares", "square", "white_king", "black_king"))
        .containsExactly("e8|0|3", "e1|1|0", "g8|0|1");
    assertThat(club.rows("mates_by_speed", "pattern", "speed", "mates", "out_of"))
        .contains("scholar|bullet|1|2", "scholar|blitz|2|2");
    assertThat(club.rows("mate_examples", "pattern", "game", "line", "moves"))
        .filteredOn(row -> row.startsWith("scholar"))
        .containsExactly("scholar|1|1|1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7#");
  }

  @Test
  void aTrapCountsEachVictimOnce() {
    assertThat(club.rows("traps", "moves", "players", "games"))
        .containsExactly("1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7#|2|3");
  }

  @Test
  void anUnknownPlayerIsNoSecondVictim() throws IOException {
    String mate = "[Black \"Ana\"]\n\n1. g4 e5 2. f3 Qh4# 0-1\n\n";
    Path games =
        Files.writeString(
            folder.resolve("fools.pgn"),
            "[White \"Bo\"]\n" + mate + "[White \"?\"]\n" + mate + mate);
    Written report = Written.report(folder.resolve("fools"), games, "--only", "mates");
    assertThat(report.rows("classic_mates", "mates")).contains("3");
    assertThat(report.rows("traps", "players")).isEmpty();
  }

  /** Games 1, 4 and 5 are annotated, and have 7 + 4 + 6 half-moves. */
  @Test
  void glyphsAreRatesAmongAnnotatedGames() {
    assertThat(
            club.rows("annotations", "annotated_games", "half_moves", "marks", "evaluated_games"))
        .containsExactly("3|17|3|1");
    assertThat(club.rows("glyphs", "glyph", "count", "per_1000_moves"))
        .containsExactly(
            "!!|0|0.0", "!|0|0.0", "!?|0|0.0", "?!|1|58.824", "?|1|58.824", "??|1|58.824");
    assertThat(given("color")).containsExactly("?!|white|9", "?|white|9", "??|black|8");
    assertThat(given("piece")).containsExactly("?!|queen|3", "?|pawn|8", "??|knight|4");
    assertThat(given("rating"))
        .containsExactly("?!|1400–1599|9", "?|1000–1199|2", "??|1400–1599|9");
    assertThat(given("time_left")).containsExactly("?!|3–10 min|6", "??|10–30 s|1");
    assertThat(club.rows("other_glyphs", "glyph", "count")).containsExactly("$10|1");
    assertThat(club.rows("comments_and_variations", "kind", "games", "count"))
        .containsExactly("glyphs|3|4", "comments|1|1", "variations|1|1");
    assertThat(club.rows("given_and_derived", "derived", "given", "half_moves"))
        .filteredOn(row -> !row.endsWith("|0"))
        .containsExactly("none|none|1", "blunder|?|1");
  }

  @Test
  void tactics() {
    assertThat(club.rows("tactics", "motif", "count", "by_black", "games"))
        .contains(
            "check|7|2|6",
            "shortCastling|1|1|1",
            "enPassant|1|0|1",
            "underpromotion|1|0|1",
            "longCastling|0|0|0");
    assertThat(club.rows("check_replies", "reply", "count"))
        .containsExactly(
            "flight|0", "captureOfChecker|1", "activeInterposition|1", "passiveInterposition|0");
    assertThat(club.rows("tactics_by_rating", "motif", "rating", "count", "half_moves"))
        .contains("shortCastling|2000–2199|1|14", "check|1400–1599|2|12");
  }

  @Test
  void problemsAreLocatedAndMended() {
    assertThat(club.rows("files", "games", "valid", "illegal", "unsupported"))
        .containsExactly("12|10|1|1");
    assertThat(club.rows("problem_examples", "code", "game", "line", "column", "moves"))
        .startsWith("ambiguous-move|11|111|24|1.d4 d5 2.Nf3 Nf6");
    assertThat(club.rows("problem_examples", "mends").get(0)).contains("Nbd2");
  }

  @Test
  void aPlayersResultsAreFromThatPlayersSide() throws IOException {
    Written ana = Written.report(folder.resolve("ana"), "--db", database, "--player", "Ana");
    assertThat(ana.rows("results", "color", "wins", "draws", "losses", "against_elo"))
        .containsExactly("white|2|0|0|29.545", "black|1|1|0|4.545");
    assertThat(ana.rows("mates", "given", "suffered")).containsExactly("3|0");
    assertThat(ana.rows("opening_families", "opening_name"))
        .anyMatch(name -> name.endsWith("(as Black)"));
    assertThat(ana.rows("explorer_positions", "line", "color", "games", "wins"))
        .contains("|white|2|2", "|black|2|1");
  }

  @Test
  void spanishHasItsLettersAndTerms() throws IOException {
    Written spanish = Written.report(folder.resolve("es"), "--db", database, "--lang", "es");
    assertThat(spanish.rows("traps", "moves", "pattern"))
        .containsExactly("1.e4 e5 2.Ac4 Cc6 3.Dh5 Cf6 4.Dxf7#|scholar");
    assertThat(spanish.summary())
        .contains("9 partidas contadas", "Pésimo movimiento", "60,0%")
        .containsIgnoringCase("mate del pastor");
    assertThat(spanish.rows("problem_examples", "message").get(0)).contains("caballos");
    assertThat(spanish.files().get("index.html"))
        .contains("<html lang=\"es\">", "Obstrucción activa");
  }

  private static List<String> given(String scale) {
    return club.rows("glyphs_by_" + scale, "count", "glyph", scale, "half_moves").stream()
        .filter(row -> row.startsWith("1|"))
        .map(row -> row.substring(2))
        .toList();
  }
}
