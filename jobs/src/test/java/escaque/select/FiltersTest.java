package escaque.select;

import static escaque.select.Scores.export;
import static escaque.select.Scores.exported;
import static escaque.select.Scores.game;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.store.schema.GameIds;
import escaque.store.table.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiltersTest {
  private static final String SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

  @TempDir static Path folder;

  @BeforeAll
  static void importGames() throws IOException {
    Scores.imported(
        folder,
        game(
                "White=O'Hara, Ana; Black=chris; Result=1-0; WhiteElo=1500; BlackElo=1400;"
                    + "Date=2024.03.15; TimeControl=180+2",
                SCHOLAR)
            + game(
                "White=Tal, Mikhail; Black=Ana O'Hara; Result=0-1; WhiteElo=2700; BlackElo=1500;"
                    + "Date=2024.??.??; TimeControl=60",
                "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6")
            + game(
                "White=chris_99; Black=Tál,M; Result=1/2-1/2; WhiteElo=2500; BlackElo=2600;"
                    + "Date=2023.11.??",
                "Nf3 Nc6 e4 e5 Bb5 a6")
            + game(
                "White=x' OR '1'='1; Black==cmd(); FEN=4k3/8/8/8/8/r7/1P6/R3K3 w - - 0 1", "bxa3")
            + game("White=O'Hara; Black=chris; Result=1-0", SCHOLAR));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      --player~O'Hara                                | 1 2
      --player~ana ohara~--color~black               | 2
      --player~Tal, M                                | 2 3
      --player~Mmm~--player~chris_99                 | 3
          --player~CHRIS                                 | 1
      --player~chris~--keep-duplicates               | 1 5
      --player~x' OR '1'='1                          | 4
      --player~=cmd()~--player~chris_99              | 3 4
      --player~Tal~--result~loss                     | 2
      --player~O'Hara~--result~win                   | 1 2
      --result~0-1,draw                              | 2 3
      --rating~1500-                                 | 2 3
      --rating~-1500                                 | 1
      --from~2024                                    | 1 2
      --from~2023-11~--to~2024-03-15                 | 1 3
      --to~2023-11-30                                | 3
      --speed~bullet,Blitz                           | 1 2
      --eco~B20-B99,c6                               | 2 3
      --opening~sicilian defense~--opening~espanola  | 2 3
      --opening~Najdorf                              | 2
      --mate~scholar,smothered                       | 1
      --ending~checkmate                             | 1
      --length~4-5                                   | 1 2
      --material~kvkrp                               | 4
      --position~r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3 | 3
      --position~rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR~--result~1-0       | 1
      --where~white_elo - black_elo > 1000           | 2
      """)
  void choosesGames(String options, String games) throws IOException {
    assertThat(exported(folder.resolve("db"), "game", (Object[]) options.split("~", -1)))
        .containsExactly(games.split(" ", -1));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --rating~2200-2000  | --rating takes a range
      --rating~high       | --rating takes a range
      --from~01/02/2024   | --from takes a date
      --to~2024-02-30     | --to takes a date
      --speed~fast        | bullet, blitz
      --speed~,           | bullet, blitz
      --eco~F00           | --eco takes codes
      --mate~nice         | smothered
      --color~white       | --color needs --player
      --result~win        | need --player
      --position~8/8/8    | eight ranks
      --material~KTvK     | English letters
      --material~KKvK     | English letters
      --where~elo > 1     | `elo` cannot be resolved
      --where~plies >     | --where: Syntax error
      --where~plies       | --where:
      --where~white > 1   | --where:
      """)
  void refusesNonsenseInOneSentence(String options, String reason) {
    Run run = export(folder.resolve("db"), (Object[]) options.split("~", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(reason).hasLineCount(1);
  }

  @Test
  void saysWhenNothingMatches() {
    Run run = export(folder.resolve("db"), "--player", "Nobody", "--rating", "2000-");

    assertThat(run)
        .isEqualTo(
            new Run(
                0,
                "",
                "No game matches the filters (player \"Nobody\"; both ratings 2000 or more).\n"));
  }

  @Test
  void givesTasksEachGamesSideAndWhetherItIsACopy() throws IOException {
    Filters filters = Filters.NONE.of(Player.named(List.of("O'Hara"), List.of()));
    Selection selection = Selection.of(Database.open(folder.resolve("db").toString()), filters);

    List<String> seen = new ArrayList<>();
    try (SelectedRows games = selection.open(selection.slices().get(0))) {
      while (games.next()) {
        seen.add(GameIds.game(games.rows().id()) + " " + games.side() + " " + games.isDuplicate());
      }
    }

    assertThat(seen).containsExactly("1 0 false", "2 1 false", "5 0 true");
  }
}
