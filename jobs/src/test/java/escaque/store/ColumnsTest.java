package escaque.store;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.store.schema.Column;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnsTest {
  private static final String GAMES =
      """
      [White "Ana"] [WhiteElo "1500"] [WhiteRatingDiff "-7"] [Date "2024.02.29"] [Result "1-0"]
      1. e4 { [%eval 0.3] [%clk 0:03:00] } e5 { [%clk 0:02:59.5] } 2. Bc4 Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0

      [Board "3"] [WhiteElo "?"] [BlackElo "0900"] [BlackRatingDiff "5"] [Date "2024.02.??"]
      [Result "½-½"] [ECO "A00"] [ECO "C20"]
      1. e4 {Best by test} e5 (1... c5) 1/2-1/2

      [Event "Again"]
      1. e4 e5 *

      [FEN "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"]
      1. e4 e5 *
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void importTheGames() throws IOException {
    Path games = Files.writeString(folder.resolve("a.pgn"), GAMES);
    escaque("import", games, "--db", folder.resolve("db"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          1; white, black, white_elo, white_rating_diff; Ana|null|1500|-7
          1; date, year, month, len(other_tags), movetext; 2024-02-29|2024|2|0|null
          1; moves, plies, ending, mate_patterns[1]; e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#|7|checkmate|scholar
          1; clocks[1:3], len(clocks), evals[1:2]; [180.0, 179.5, null]|7|[30, null]
          1; glyphs, mating_piece, king_square; [{ply=6, nag=4}]|queen|e8
          1; richness; 1205
          2; result, white_elo, black_elo, date, month, date_tag; 1/2-1/2|null|900|null|2|2024.02.??
          2; tag_names; Board WhiteElo BlackElo BlackRatingDiff Date Result ECO ECO
          2; [tag.value FOR tag IN other_tags], eco_tag; [3, ?, 0900, 5, ½-½, A00]|C20
          2; movetext, comments, variations; 1. e4 { Best by test } 1... e5 ( 1... c5 )|1|1
          3; clocks, glyphs, mate_patterns, problems, original; null|[]|[]|[]|null
          4; start_fen, eco, line; 4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1|null|11
          """)
  void duckDbSees(int game, String columns, String expected) {
    assertThat(
            Duck.query(
                folder.resolve("db"), "SELECT " + columns + " FROM games WHERE game = " + game))
        .containsExactly(expected);
  }

  @Test
  void aFingerprintFollowsTheStartAndTheMovesAlone() {
    String sql = "SELECT list(game ORDER BY game) FROM games GROUP BY fingerprint ORDER BY 1";
    assertThat(Duck.query(folder.resolve("db"), sql)).containsExactly("[1]", "[2, 3]", "[4]");
  }

  @Test
  void theSpecificationNamesEveryColumn() {
    assertThat(TestFiles.project("docs/database.md"))
        .content()
        .contains(Column.ALL.stream().map(column -> '`' + column.id() + '`').toList());
  }

  /** Ids of many widths, a dictionary that is given up, and many pages and nulls. */
  @Test
  void largeChunksReadBack() throws IOException {
    StringBuilder games = new StringBuilder();
    for (int game = 1; game <= 140_000; game++) {
      games.append("[Site \"https://example.org/game/").append(game).append("\"] [Round \"");
      games.append(game / 2).append("\"] [White \"A long name ").append(game % 300).append("\"]");
      games
          .append(game % 1000 < 200 ? "" : " [WhiteRatingDiff \"+" + game + "\"]")
          .append("\n*\n\n");
    }
    Path file = Files.writeString(folder.resolve("large.pgn"), games);
    Path db = folder.resolve("large");
    escaque("import", gzip(file), "--db", db);
    String sql =
        """
        SELECT count(*) FROM games WHERE site = 'https://example.org/game/' || game
          AND round = (game // 2)::VARCHAR AND white = 'A long name ' || game % 300
          AND line = 3 * game - 2
          AND white_rating_diff IS NOT DISTINCT FROM if(game % 1000 < 200, NULL, game)
        """;
    assertThat(Duck.query(db, sql)).containsExactly("140000");
  }

  /** The second row group is made in the buffers of the first. */
  @Test
  void clocksWithAndWithoutGapsReadBack() throws IOException {
    StringBuilder games = new StringBuilder();
    for (int game = 1; game <= 220_000; game++) {
      games.append("1. e4 {[%clk ").append(game % 5000).append("]}");
      games.append(game % 3 == 0 ? "" : game % 3 == 1 ? " e5" : " e5 {[%clk 7]}").append(" *\n\n");
    }
    Path db = folder.resolve("clocks");
    escaque("import", gzip(Files.writeString(folder.resolve("clocks.pgn"), games)), "--db", db);
    String sql =
        """
        SELECT count(*) FROM games WHERE len(clocks) = plies AND clocks[1] = game % 5000
          AND clocks[2] IS NOT DISTINCT FROM if(game % 3 = 2, 7, NULL)
        """;
    assertThat(Duck.query(db, sql)).containsExactly("220000");
  }

  /** An archive cannot be cut, so its games make one row group. */
  private static Path gzip(Path file) throws IOException {
    Path archive = Path.of(file + ".gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(archive))) {
      Files.copy(file, out);
    }
    return archive;
  }
}
