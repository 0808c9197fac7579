package escaque.importer;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.opening.OpeningBook;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.select.Condition;
import escaque.select.Filters;
import escaque.select.GameSample;
import escaque.select.ImportFilter;
import escaque.select.Selection;
import escaque.store.Duck;
import escaque.store.cells.GameRow;
import escaque.store.table.Database;
import escaque.store.table.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilteredImportTest extends ScratchDatabase {
  private static final String PLACES = "SELECT game, line, moves, white FROM games ORDER BY game";

  private Path file;

  @BeforeEach
  void writeGames() throws IOException {
    file = Files.writeString(folder.resolve("dump.pgn"), games(2000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --rating=1500-        | white_elo >= 1500
          --from=2010           | year >= 2010
          --speed=blitz         | speed = 'blitz'
          --player=ana3         | white = 'ana3'
          --has=clocks          | clocks IS NOT NULL
          --ending=checkmate    | ending = 'checkmate'
          --mate=scholar        | len(mate_patterns) > 0
          --material=KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPP | ending = 'checkmate'
          """)
  void storesWhatTheSameFilterFindsInAWholeImport(String filter, String condition) {
    Path whole = folder.resolve("whole");
    escaque("import", file, "--db", whole);

    assertThat(escaque("import", file, "--db", db, filter).err())
        .containsPattern("Imported [\\d,]+ of 2,000 games");

    assertThat(Duck.query(db, PLACES))
        .isNotEmpty()
        .isEqualTo(Duck.query(whole, PLACES.replace("ORDER", "WHERE " + condition + " ORDER")));
    assertThat(escaque("export", "--db", db, filter).out())
        .isEqualTo(escaque("export", "--db", whole, filter).out());
  }

  @Test
  void aGameThatItsTagsRuleOutIsNotReplayed() {
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    GameRow row = new GameRow(reader.game(), OpeningBook.standard());
    Filters filters =
        Filters.NONE.and(Condition.speeds(List.of("bullet"))).and(Condition.rating("1001-"));
    BooleanSupplier passes = ImportFilter.of(filters, null).on(reader, row);
    reader.open(games(2).replace("\"1001\"", "\"900\"").getBytes(UTF_8));

    while (reader.scan()) {
      row.next();
      assertThat(passes.getAsBoolean()).isFalse();
      assertThat(reader.game().plies()).isZero();
    }
  }

  @Test
  void aWiderFilterAddsWhatIsMissing() throws IOException {
    escaque("import", file, "--db", db, "--rating", "2500-");
    assertThat(escaque("import", file, "--db", db, "--rating", "2500-").err())
        .contains("already in the database");
    assertThat(escaque("import", file, "--db", db, "--rating", "2600-").err())
        .contains("no further game");
    importFinely(Filters.NONE.and(Condition.rating("2000-")), null, db);
    assertThat(Duck.counts(db)).containsExactly("dump.pgn|501", "dump.pgn|500");

    Files.writeString(file, games(2100));
    escaque("import", file, "--db", db, "--rating", "2000-");
    assertThat(Duck.query(db, "SELECT count(*), count(DISTINCT game), min(game) FROM games"))
        .containsExactly("1101|1101|1000");
    assertThat(Database.open(db.toString()).sources())
        .map(Source::games)
        .containsExactly(501L, 500L, 100L);

    escaque("import", file, "--db", db);
    assertThat(Duck.counts(db)).containsExactly("dump.pgn|2100");
  }

  @Test
  void gamesThatLeftWithAnEarlierImportComeBackWithTheWiderOne() {
    escaque("import", file, "--db", db, "--rating", "2500-");
    escaque("import", file, "--db", db, "--rating", "2000-");
    assertThat(escaque("import", file, "--db", db, "--rating", "2000-").err())
        .contains("already in the database");
    escaque("db", "remove", "--db", db, 1);

    escaque("import", file, "--db", db, "--rating", "2000-");

    assertThat(Duck.counts(db)).containsExactly("dump.pgn|500", "dump.pgn|501");
  }

  @Test
  void aGameThatWasStoredUnfinishedGetsItsMovesAndTheNameRemovesAll() throws IOException {
    String text = games(5);
    Files.writeString(file, text.substring(0, text.lastIndexOf(" 3. Qh5")));
    escaque("import", file, "--db", db, "--rating", "1004-");
    escaque("import", Files.writeString(file, text), "--db", db, "--rating", "1004-");

    assertThat(Duck.query(db, "SELECT game, max(plies) FROM games GROUP BY 1 ORDER BY 1"))
        .containsExactly("4|6", "5|7");
    assertThat(escaque("db", "remove", "--db", db, "dump.pgn").status()).isZero();
    assertThat(db.resolve("games")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"1000-, 1", "1003-, 0"})
  void aCorrectionWithOtherFiltersHidesTheOldSourceOnlyIfItHasAllItsGames(String rating, int hidden)
      throws IOException {
    String text = games(7);
    escaque("import", Files.writeString(file, text), "--db", db, "--rating", "1001-");
    Files.writeString(file, text.replace("300+0", "300+1"));

    escaque("import", file, "--db", db, "--rating", rating);

    assertThat(Database.open(db.toString()).superseded()).hasSize(hidden);
  }

  @Test
  void aSampleIsTheSameHoweverTheFileIsCutOrSavedAndGrowsWithItsShare() throws IOException {
    escaque("import", file, "--db", db, "--sample", "10%", "--seed", 7);
    List<String> sample = Duck.query(db, PLACES);
    assertThat(sample.size()).isBetween(160, 240);

    Files.writeString(file, games(2000).replace("\n", "\r\n"));
    importFinely(Filters.NONE, GameSample.parse("0.1", 7), folder.resolve("fine"));
    importFinely(Filters.NONE, GameSample.parse("30%", 7), folder.resolve("larger"));
    importFinely(Filters.NONE, GameSample.parse("10%", 8), folder.resolve("other"));

    assertThat(Duck.query(folder.resolve("fine"), PLACES)).isEqualTo(sample);
    assertThat(Database.open(folder.resolve("fine").toString()).slices()).hasSizeLessThan(10);
    assertThat(Duck.query(folder.resolve("larger"), PLACES)).containsAll(sample);
    assertThat(Duck.query(folder.resolve("other"), PLACES)).isNotEqualTo(sample);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0%", "1", "101%", "some"})
  void aShareThatMakesNoSenseIsRefused(String share) {
    assertThat(escaque("import", file, "--db", db, "--sample", share).err())
        .startsWith("escaque: --sample takes a share");
  }

  @Test
  void rowGroupsThatAFilterRulesOutAreNotRead() {
    importFinely(Filters.NONE, null, db);
    Database database = Database.open(db.toString());

    for (Condition narrow :
        List.of(Condition.from("2019"), Condition.to("2000"), Condition.rating("1500-1550"))) {
      assertThat(Selection.of(database, Filters.NONE.and(narrow)).slices().size())
          .isBetween(1, database.slices().size() / 5);
    }
    assertThat(escaque("export", "--db", db, "--from", "2019", "--include-bad").err())
        .isEqualTo("Exported 101 games.\n");
  }

  private void importFinely(Filters filters, GameSample sample, Path database) {
    var settings =
        new ImportSettings(
            ReadOptions.DEFAULT, OpeningBook.standard(), ImportFilter.of(filters, sample), false);
    NumberedGames.importWith(
        settings, new ImportSizes(9000, 1 << 20, Long.MAX_VALUE), database, file);
  }

  /** Ratings and years rise with the game's number. */
  private static String games(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            game ->
                """
                [White "ana%d"]
                [Date "%d.??.??"]
                [WhiteElo "%d"]
                [BlackElo "%3$d"]
                [TimeControl "%s"]

                1. e4 %s e5 2. Bc4 Nc6 3. Qh5 Nf6 %s

                """
                    .formatted(
                        game % 7,
                        2000 + game / 100,
                        1000 + game,
                        game % 2 == 0 ? "300+0" : "60+0",
                        game % 3 == 0 ? "{ [%clk 0:01:00] }" : "",
                        game % 5 == 0 ? "4. Qxf7# 1-0" : "*"))
        .collect(Collectors.joining());
  }
}
