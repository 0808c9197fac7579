package escaque.select;

import static escaque.select.Scores.export;
import static escaque.select.Scores.exported;
import static escaque.select.Scores.game;
import static escaque.select.Scores.randomMoves;
import static escaque.select.Scores.succeeds;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeopleFiltersTest {
  @TempDir static Path folder;
  private static Path database;

  @BeforeAll
  static void importGames() throws IOException {
    database =
        Scores.imported(
            folder,
            game("White=So, Wesley; Black=Polgar, Judit; Event=Tata Steel; Result=1-0", "e4")
                + game("White=Polgar, Sofia; Black=So,W; Event=Tata Steel B; Result=1-0", "d4")
                + game(
                    "White=Polgar,Ju; Black=Wesley So; Event=Round 1: A - B; BroadcastName=Copa Peña",
                    "c4")
                + game("Event=?", randomMoves(1, 45) + " {The richest copy has no tags.}")
                + game(
                    "White=Tal, M; Black=So,W; Event=Riga; Date=1990.01.01; Result=0-1;"
                        + "WhiteElo=2600; BlackElo=2600",
                    randomMoves(1, 45)));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --player~Wesley So                             | 1 2 3 4
      --player~So~--keep-duplicates                  | 1 2 3 5
      --player~So~--opponent~Judit Polgar            | 1 3
      --player~So~--opponent~Judit~--color~black     | 3
      --opponent~Sofia Polgar~--result~loss          | 2
      --player~Judit~--player~Sofia                  | 1 2 3
      --event~tata steel                             | 1 2
      --event~=Tata Steel~--event~pena               | 1 3
      --event~Riga~--from~1990~--rating~2500-        | 4
      --player~So~--result~win~--color~black         | 4
      --player~So~--where~player_side = 'black'      | 2 3 4
      --player~Tal~--master~local[2]                 | 4
      """)
  void findsAGameUnderAnySpellingAndByAnyCopy(String options, String games) throws IOException {
    assertThat(exported(database, "game", (Object[]) options.split("~", -1)))
        .containsExactly(games.split(" ", -1));
  }

  @Test
  void saysWhatItTookAndLeftOut() {
    assertThat(export(database, "--player", "Judit Polgar", "--event", "Tata").err())
        .startsWith(
            """
            --player 'Judit Polgar' took "Polgar, Judit" (1 game), "Polgar,Ju" (1 game).
            It left out "Polgar, Sofia" (1 game).
            --event took "Tata Steel" (1 game), "Tata Steel B" (1 game); "=Tata Steel" takes that one alone.
            """);
    assertThat(export(database, "--player", "Susan Polgar").err())
        .contains("fits nobody. Near it: \"Polgar, Judit\"", "No game matches");
  }

  @Test
  void aFilterThatReadsAListLeavesItWholeForTheExport(@TempDir Path own) throws IOException {
    String pgn =
        Scores.game("Event=Round 1: A - B; BroadcastName=Open; Mood=good; Hall=2", "1. e4! e5??");
    Path broadcast = Scores.imported(own, pgn + pgn.replace("e4", "d4").replace("good", "bad"));
    for (String format : List.of("pgn", "jsonl")) {
      assertThat(
              export(
                      broadcast,
                      "--format",
                      format,
                      "--event",
                      "Open",
                      "--where",
                      "size(glyphs) > 0")
                  .out())
          .contains("good")
          .isEqualTo(export(broadcast, "--format", format).out());
    }
  }

  @Test
  void stopsWhenSeveralPeopleFit() {
    Run run = export(database, "--player", "Polgar");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Polgar, Judit", "Polgar, Sofia", "fits these 2 people");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"--player, Polgar, 1 2 3", "--opponent, Wesley So, 1 2 3 5", "--event, copa, 3"})
  void anImportTakesWhateverFits(String option, String name, String games, @TempDir Path own)
      throws IOException {
    succeeds("import", folder.resolve("games.pgn"), "--db", own.resolve("db"), option, name);

    assertThat(exported(own.resolve("db"), "game")).containsExactly(games.split(" ", -1));
  }
}
