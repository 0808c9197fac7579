package escaque.report;

import static escaque.report.Written.game;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.opening.OpeningBook;
import escaque.cli.Run;
import escaque.console.Console;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.report.figures.Label;
import escaque.report.figures.Line;
import escaque.report.figures.ListedGame;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.select.Filters;
import escaque.store.table.Database;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The games to which rows lead, which only the page shows. */
class GameLinksTest {
  @TempDir Path folder;

  private Report report;

  @Test
  void aSmallReportHoldsEveryCountedGameWithItsNotes() throws IOException {
    reportOn(Written.CLUB);
    assertThat(report.games().stream().map(ListedGame::number))
        .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L);
    assertThat(report.games().get(3).pgn()).contains("Too bold.", "2. e4");
    for (Table table : report.tables()) {
      table
          .rows()
          .forEach(row -> assertThat(row.links().places()).hasSize((int) row.links().total()));
    }
  }

  @Test
  void eachRowOpensItsGamesAtTheMoveThatItIsAbout() throws IOException {
    reportOn(Written.CLUB);
    assertThat(places("tactics", "motif", "enPassant")).containsExactly("7@5");
    assertThat(places("tactics", "motif", "underpromotion")).containsExactly("7@9");
    assertThat(places("opening_families", "opening", "Nimzo-Indian Defense"))
        .containsExactly("6@8", "5@6");
    assertThat(places("mate_patterns", "pattern", "scholar")).containsExactly("3@7", "2@7", "1@7");
    assertThat(places("errors_by_phase", "derived", "blunder")).containsExactly("4@3");
    assertThat(places("glyphs", "glyph", "??")).containsExactly("1@6");
    assertThat(places("traps", "pattern", "scholar")).containsExactly("3@7", "2@7", "1@7");
    assertThat(places("explorer_positions", "line", "e4"))
        .containsExactly("8@5", "3@1", "2@1", "1@1", "7@1");
  }

  @Test
  void aLargeReportHoldsTheBestAndTheLatestOfEachRow() throws IOException {
    StringBuilder games = new StringBuilder();
    for (int number = 1; number <= 5001; number++) {
      int rating = number >= 10 && number <= 12 ? 2700 + number : 1500;
      int year = number >= 20 && number <= 22 ? 1990 + number : 2000;
      games.append(
          game(
              "White=w%d|Black=b%d|WhiteElo=%d|BlackElo=%d|Date=%d.01.01"
                  .formatted(number, number, rating, rating, year),
              number == 4000 ? "1. b4 *" : "1. e4 c5 *"));
    }
    reportOn(Files.writeString(folder.resolve("many.pgn"), games));
    assertThat(places("opening_families", "opening", "Sicilian Defense"))
        .containsExactly("12@2", "22@2", "11@2", "21@2", "10@2", "20@2");
    assertThat(row("opening_families", "opening", "Sicilian Defense").links().total())
        .isEqualTo(5000);
    assertThat(places("explorer_positions", "line", "b4")).containsExactly("4000@1");
    assertThat(report.games()).hasSizeLessThan(20);
  }

  @Test
  void aHugeTagIsCutBeforeItsGameComesToTheDriver() throws IOException {
    reportOn(
        Files.writeString(
            folder.resolve("huge.pgn"),
            game("White=Ana|Event=" + "a\\\\".repeat(50_000), "1. e4 {Best by test.} *")));
    Game read =
        new GameReader(ReadOptions.DEFAULT).readFirst(report.games().get(0).pgn().getBytes(UTF_8));
    assertThat(read.status()).isEqualTo(Status.VALID);
    assertThat(report.games().get(0).pgn()).contains("Ana", "Best by test.").hasSizeLessThan(1000);
  }

  private void reportOn(Path games) throws IOException {
    Path database = folder.resolve("db");
    assertThat(Run.escaque("import", games, "--db", database).status()).isZero();
    Console quiet =
        new Console(
            OutputStream.nullOutputStream(),
            new PrintStream(OutputStream.nullOutputStream()),
            false);
    report =
        new Reporter(quiet, Filters.NONE, Section.named(List.of()), OpeningBook.standard())
            .on(Database.open(database.toString()), "games");
  }

  private Table.Row row(String table, String column, String value) {
    return report.tables().stream()
        .filter(any -> any.id().equals(table))
        .flatMap(any -> any.rows().stream())
        .filter(
            row ->
                value.equals(row.at(column))
                    || (row.at(column) instanceof Label label && label.id().equals(value))
                    || (row.at(column) instanceof Line line && line.moves().equals(value)))
        .findFirst()
        .orElseThrow();
  }

  /** The number in its file of each game that a row leads to, and the half-move. */
  private List<String> places(String table, String column, String value) {
    Map<Long, Long> numbers = new HashMap<>();
    report.games().forEach(game -> numbers.put(game.id(), game.number()));
    return row(table, column, value).links().places().stream()
        .map(place -> numbers.get(place.game()) + "@" + place.ply())
        .toList();
  }
}
