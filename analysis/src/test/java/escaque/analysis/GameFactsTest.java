package escaque.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.mate.MatePatterns;
import escaque.analysis.opening.OpeningBook;
import escaque.pgn.GameReader;
import escaque.rules.Fen;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFactsTest {
  private static final String SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";
  private static final GameFacts FACTS = new GameFacts(OpeningBook.standard());

  @ParameterizedTest(name = "{0} {1} {2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      | | f3 e5 g4 Qh4# 0-1 | checkmate
      Time forfeit | | f3 e5 g4 Qh4 0-1 | checkmate
      | 1R4k1/5ppp/8/8/8/8/8/6K1 b - - 0 1 | 1-0 | checkmate
      | 7k/8/6K1/8/8/8/8/5Q2 w - - 0 1 | Qf7 1/2-1/2 | stalemate
      Normal | 7k/8/8/8/8/8/r7/KN6 w - - 0 1 | Kxa2 1/2-1/2 | insufficient-material
      Normal | | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2 | repetition
      adjudication | | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2 | repetition
      Game drawn by agreement | | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2 | agreement
      | | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1-0 | unknown
      | | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 1/2-1/2 | unknown
      | | Nf3 Nf6 Ng1 Ng8 1/2-1/2 | unknown
      | 7k/8/8/8/8/8/8/KR6 w - - 99 80 | Rc1 1/2-1/2 | fifty-moves
      | 7k/8/8/8/8/8/8/KR6 w - - 98 80 | Rc1 1/2-1/2 | unknown
      Time forfeit | | e4 1-0 | time
      Game drawn by timeout vs insufficient material | | e4 1/2-1/2 | time
      Ana ha ganado por tiempo | | e4 1-0 | time
      Normal | | e4 1-0 | resignation
      timeless won by resignation | | e4 1-0 | resignation
      Ana ha ganado por abandono | | e4 1-0 | resignation
      normal | | e4 1/2-1/2 | agreement
      Game drawn by agreement | | e4 1-0 | unknown
      TCEC draw rule | | e4 1/2-1/2 | adjudication
      Abandoned | | e4 1-0 | forfeit
      Rules infraction | | e4 1-0 | forfeit
      Unterminated | | e4 * | unfinished
      | | e4 1-0 | unknown
      mate in 3 | | e4 1-0 | unknown
      Normal | | e4 e4 1-0 | unknown
      """)
  void theEndingIs(String termination, String fen, String moves, String id) {
    Ending ending = read(tag("Termination", termination) + tag("FEN", fen), moves).ending();
    assertThat(ending).isEqualTo(Ending.byId(id));
  }

  @ParameterizedTest
  @CsvSource({
    "+:-, forfeit",
    "-/+, forfeit",
    "1F-0F, forfeit",
    "-:-, forfeit",
    "0-0, forfeit",
    "1-0, unknown"
  })
  void anArbitersResultMayShowAForfeit(String result, String id) {
    assertThat(read(tag("Result", result), result).ending().id()).isEqualTo(id);
  }

  @Test
  void anEngineMatchMayGiveTheEndingInATagOfItsOwn() {
    assertThat(read(tag("TerminationDetails", "Black resigns"), "e4 1-0").ending())
        .isEqualTo(Ending.RESIGNATION);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      15+0; rapid
      90+30; classical
      60+30; classical
      25+10; classical
      10+5; rapid
      3+2; blitz
      5; blitz
      60; bullet
      60+0.6; bullet
      40/120, SD/30; classical
      1/5; blitz
      0+1; bullet
      120+1; bullet
      180; blitz
      120+2; blitz
      300+4; blitz
      300+5; rapid
      900+10; rapid
      900+15; classical
      10.931+0.109; bullet
      40/240:40/240; blitz
      40/7200:20/3600:900+30; classical
      40/5400+30:1800+30; classical
      *180; blitz
      -;
      1/86400; correspondence
      3 days; correspondence
      15 min. + 10 s. per move; rapid
      15 minutes + 10 seconds increment per move, starting from move 1; rapid
      90 minutos + 30 segundos; classical
      90 min/40 + 30 min + 30 sec; classical
      3'+2''; blitz
      90'+30"; classical
      G/90+30; classical
      2h; classical
      ?;
      0;
      1:30:00;
      40 moves in 2 hours;
      rapid;
      """)
  void theSpeedIs(String control, String id) {
    assertSpeed(read(tag("TimeControl", control), "*"), id);
  }

  @ParameterizedTest(name = "{0} at {1} with {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      90+30  |                                 | [%clk 1:30:55] | classical
      90+30  |                                 | [%clk 0:01:30] | rapid
      120+1  |                                 | [%clk 2:00:00] | classical
      3+2    | Chess.com                       | [%clk 0:03:01] | blitz
      15+0   | https://lichess.org/abcdefgh    | [%clk 0:00:07] | bullet
      15+0   | https://lichess.org/abcdefgh    |                | bullet
      90+30  | https://lichess.org/broadcast/x |                | classical
      10+5   | Chess.com                       |                | rapid
      10     | Chess.com                       |                | bullet
      120+12 | FICS freechess.org              |                | rapid
      40/60  |                                 | +0.31/14 1.2s  | bullet
      -      | https://lichess.org/abcdefgh    |                | correspondence
      -      | Madrid                          |                |
      """)
  void theClockAndTheSiteTellMinutesFromSeconds(
      String control, String site, String note, String id) {
    String moves = note == null ? "e4 *" : "e4 {" + note + "} *";
    assertSpeed(read(tag("TimeControl", control) + tag("Site", site), moves), id);
  }

  private static void assertSpeed(GameFacts facts, String id) {
    assertThat(facts.speed() == null ? null : facts.speed().id()).isEqualTo(id);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      alba       | alba a gagné par abandon            | 1-0     | resignation
      alba       | alba a gagné au temps               | 1-0     | time
      alba       | alba a gagné - partie abandonnée    | 1-0     | forfeit
      alba       | alba ha ganado - partida abandonada | 1-0     | forfeit
      alba       | alba won - game abandoned           | 1-0     | forfeit
      alba       | alba ha vinto per abbandono         | 1-0     | resignation
      alba       | alba venceu por desistência         | 1-0     | resignation
      alba       | alba gewinnt durch Zeitüberschreitung | 1-0   | time
      alba       | alba выиграл по времени             | 1-0     | time
      alba       | Black resigns. White wins           | 1-0     | resignation
      alba       | White wins on time                  | 1-0     | time
      alba       | Black disconnects                   | 1-0     | forfeit
      alba       | Remis durch Stellungswiederholung   | 1/2-1/2 | repetition
      alba       | Partie nulle par accord mutuel      | 1/2-1/2 | agreement
      Timea      | Timea hat durch Aufgabe gewonnen    | 1-0     | resignation
      Kovács, T. | Timea wins                          | 1-0     | unknown
      Señor Time | Señor Time wins by forfeit          | 1-0     | forfeit
      resigned   | resigned won on time                | 1-0     | time
      Time       | Time forfeit                        | 1-0     | time
      """)
  void aTerminationIsReadInItsLanguageAndWithoutTheName(
      String white, String termination, String result, String id) {
    Ending ending =
        read(tag("White", white) + tag("Termination", termination), "e4 " + result).ending();
    assertThat(ending.id()).isEqualTo(id);
  }

  @Test
  void aMiniatureIsWonInAtMost25Moves() {
    String twentyFive = SHUFFLE.repeat(12) + "e4 e5 ";
    assertThat(read("", twentyFive + "0-1").isMiniature()).isTrue();
    assertThat(read("", twentyFive + "d4 1-0").isMiniature()).isFalse();
    assertThat(read("", twentyFive + "1/2-1/2").isMiniature()).isFalse();
    assertThat(read("", "1-0").isMiniature()).as("never played").isFalse();
    assertThat(read("", "e4 e4 1-0").isMiniature()).as("illegal").isFalse();
    assertThat(read(tag("FEN", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"), "Ra8# 1-0").isMiniature())
        .as("a puzzle")
        .isFalse();
  }

  @Test
  void thePrimersMiniaturesAllEndInMate() {
    List<String> found = new ArrayList<>();
    TestGames.forEach(
        TestFiles.conformanceCase("primer-miniatures.txt"),
        game -> {
          assertThat(FACTS.read(game).isMiniature()).isTrue();
          found.add(
              Material.roleId(FACTS.matingRole())
                  + " "
                  + Square.name(FACTS.matedKing())
                  + " "
                  + MatePatterns.in(FACTS.matePatterns()).stream()
                      .findFirst()
                      .map(Object::toString)
                      .orElse("-"));
        });
    assertThat(found)
        .containsExactly(
            "rook g8 pillsbury",
            "rook e8 opera",
            "queen d8 backRank",
            "rook e8 opera",
            "knight f7 doubleCheck",
            "queen h1 greco");
  }

  @Test
  void nothingIsLeftOfTheGameBefore() {
    read(tag("TimeControl", "60"), "f3 e5 g4?? { [%clk 0:00:59] } Qh4# 0-1");
    GameFacts facts = read(tag("Variant", "Atomic"), "e4 *");
    assertThat(facts.opening()).isNull();
    assertThat(facts.speed()).isNull();
    assertThat(facts.matePatterns()).isZero();
    assertThat(facts.matingRole()).isEqualTo(Role.NONE);
    assertThat(facts.matedKing()).isEqualTo(Square.NONE);
    assertThat(facts.annotations().hasClocks()).isFalse();
    assertThat(facts.annotations().nagCount()).isZero();
  }

  @Test
  void materialIsNamedAsTablebasesNameIt() {
    assertThat(Material.of(Fen.parse("6k1/1r6/8/8/8/8/PP6/R1B3K1 w - - 0 1")))
        .isEqualTo("KRBPPvKR");
  }

  private static String tag(String name, String value) {
    return value == null ? "" : "[" + name + " \"" + value.replace("\"", "\\\"") + "\"]\n";
  }

  private static GameFacts read(String tags, String moves) {
    return FACTS.read(GameReader.readFirst("[Event \"?\"]\n" + tags + "\n" + moves));
  }
}
