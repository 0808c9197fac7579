package escaque.report;

import static escaque.report.Written.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventReportTest {
  private static final String CUP = "Event=Cup|Date=2024.05.01|";
  private static final String ROUND_ROBIN =
      game(CUP + "White=Ana|Black=Bea|WhiteElo=1800", "1. e4 1-0")
          + game(CUP + "White=Cris|Black=Dani", "1. d4 1-0")
          + game(CUP + "White=Ana|Black=Cris", "1. c4 1/2-1/2")
          + game(CUP + "White=Bea|Black=Dani", "1. f4 1-0")
          + game(CUP + "White=Dani|Black=Ana", "1. g4 1-0")
          + game(CUP + "White=Bea|Black=Cris", "1. e4 e4 1-0");

  @TempDir Path folder;

  @Test
  void aResultStandsEvenIfItsScoreIsIllegalAndACopyAddsNothing() throws IOException {
    Written cup =
        Written.of(folder, ROUND_ROBIN + game(CUP + "White=Cris|Black=Dani", "1. d4 1-0"));
    assertThat(
            cup.rows(
                "standings", "place", "player", "rating", "games", "points", "sonneborn_berger"))
        .containsExactly(
            "1|Bea|null|3|2.0|2.5",
            "2|Ana|1800|3|1.5|2.75",
            "2|Cris|null|3|1.5|1.75",
            "4|Dani|null|3|1.0|1.5");
    assertThat(cup.rows("crosstable", "player", "against_1", "against_2", "against_3", "against_4"))
        .containsExactly("Bea|×|0|1|1", "Ana|1|×|½|0", "Cris|0|½|×|1", "Dani|0|1|0|×");
    assertThat(cup.files().get("index.html")).contains(">2.75");
    assertThat(cup.summary()).contains("Standings: Cup");
  }

  @Test
  void anIllegalCopyOfAGameAddsNoPoints() throws IOException {
    String first = CUP + "White=Ana|Black=Bea|Round=1";
    String second = game(CUP + "White=Bea|Black=Ana|Round=2", "1. d4 d4 1-0");
    String games = game(first, "1. e4 e5 1-0") + game(first, "1. e4 e4 1-0") + second + second;
    assertThat(Written.of(folder, games).rows("standings", "player", "games", "points"))
        .containsExactly("Ana|2|1.0", "Bea|2|1.0");
  }

  @Test
  void aFilterMayReadAListBeforeTheReportDoes() throws IOException {
    String games =
        game("Event=Round 1: A - B|BroadcastName=Cup|White=A|Black=B|Board=3", "1. e4! e5?? 1-0");
    Written cup = Written.of(folder, games, "--event", "Cup", "--where", "size(glyphs) > 0");
    assertThat(cup.rows("standings", "player", "points")).containsExactly("A|1.0", "B|0.0");
    assertThat(cup.rows("glyphs", "glyph", "count")).contains("!|1", "??|1");
  }

  @Test
  void aMatchGivesBothScoresAndAHeadingIsNoGame() throws IOException {
    String games =
        game("White=CHAPTER|Black=Round 1", "*")
            + game(CUP + "White=Ana|Black=Bea", "1. e4 1-0")
            + game(CUP + "White=Bea|Black=Ana", "1. d4 1/2-1/2");
    assertThat(Written.of(folder, games).rows("crosstable", "against_1", "against_2"))
        .containsExactly("×|1½–½", "½–1½|×");
  }

  @Test
  void aBroadcastIsOneEventAndAPersonHasOneRow() throws IOException {
    String games =
        game(
                "Event=Round 1: Ruiz, Ana - Gil, Bea|BroadcastName=Cup|White=Ruiz, Ana|Black=Gil, Bea",
                "1. e4 1-0")
            + game(
                "Event=Round 2: Gil,B - Ruiz,A|BroadcastName=Cup|White=Gil,B|Black=Ruiz,A",
                "1. d4 0-1");
    assertThat(Written.of(folder, games).rows("standings", "player", "points"))
        .containsExactly("Ruiz, Ana|2.0", "Gil, Bea|0.0");
  }

  @ParameterizedTest
  @CsvSource({
    "Cup, 2024.05.01, League, 2024.05.01, false",
    "Hastings, 2021.01.02, Hastings, 2024.01.02, false",
    "Hastings, 2023.12.29, Hastings, 2024.01.02, true",
    "Club Ch, 2019.??.??, Club Ch, 2020.??.??, false",
    "Rated Blitz game, 2024.05.01, Rated Blitz game, 2024.05.01, false",
    "?, 2024.05.01, ?, 2024.05.01, false"
  })
  void onlyOneEventHasStandings(
      String event, String date, String otherEvent, String otherDate, boolean expected)
      throws IOException {
    String games =
        game("Event=" + event + "|Date=" + date + "|White=Ana|Black=Bea", "1. e4 1-0")
            + game(
                "Event=" + otherEvent + "|Date=" + otherDate + "|White=Bea|Black=Ana", "1. d4 1-0");
    assertThat(Written.of(folder, games).json().get("sections").has("event")).isEqualTo(expected);
  }
}
