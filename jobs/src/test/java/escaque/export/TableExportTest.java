package escaque.export;

import static escaque.select.Scores.export;
import static escaque.select.Scores.game;
import static escaque.select.Scores.imported;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.rules.Fen;
import escaque.store.Duck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableExportTest {
  @TempDir static Path home;
  @TempDir Path folder;

  private final Path database = home.resolve("db");

  @BeforeAll
  static void importGames() throws IOException {
    String twice = game("White=Ana; Black=Luis; WhiteElo=1500", "1. e4 {[%clk 0:05:00]} e5");
    imported(home, twice + game("White=Bad", "1. Ke2") + twice + game("White=Eva", "1. d4"));
  }

  @Test
  void aParquetNameGetsEachSoundGameOnce() throws IOException {
    Path out = Files.createDirectory(folder.resolve("games")).resolve("x.parquet");

    assertThat(export(database, "--out", out).err())
        .isEqualTo(export(database).err())
        .contains("folded 1", "left out 1");
    assertThat(Duck.query(folder, "SELECT white, white_elo, moves, clocks[1] FROM games"))
        .containsExactly("Ana|1500|e4 e5|300.0", "Eva|null|d4|null");
  }

  @Test
  void makesATrainingSetWithTheFilters() {
    Run run =
        export(
            database,
            "--per",
            "move",
            "--columns",
            "fen_before,uci,rating,white",
            "--player",
            "Ana");

    assertThat(run.out().lines())
        .containsExactly(
            "fen_before,uci,rating,white",
            Fen.INITIAL + ",e2e4,1500,Ana",
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1,e7e5,,Ana");
    assertThat(run.err()).contains("Exported 2 half-moves of 1 game; folded 1 duplicate");
  }

  @Test
  void copiesAndBadGamesComeOnRequest() {
    assertThat(export(database, "--columns", "white", "--include-bad", "--keep-duplicates").out())
        .isEqualTo("white\nAna\nBad\nAna\nEva\n");
  }

  @Test
  void mistakesGetASentence() {
    assertThat(export(database, "--per", "move", "--columns", "fen_befor").err())
        .contains("`fen_before`")
        .hasLineCount(1);
    assertThat(export(database, "--per", "move", "--out", folder.resolve("x.pgn")).err())
        .contains("need the format csv, jsonl or parquet");
  }
}
