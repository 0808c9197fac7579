package escaque.input;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.ReadOptions;
import escaque.pgn.score.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  private static final String LICHESS =
      """
      {"id":"abcd1234","rated":true,"variant":"standard","speed":"blitz","perf":"blitz","createdAt":1761115200678,\
      "status":"outoftime","players":{"white":{"user":{"name":"Peña","title":"FM"},"rating":1447,"ratingDiff":8},\
      "black":{"aiLevel":3}},"winner":"white","moves":"e4 f6 d4 g5","clocks":[30003,30003,29939,361200,5],\
      "analysis":[{"eval":18},{"eval":-5},{"eval":130},{"mate":1,"best":"e7e6","variation":"e6 c4",\
      "judgment":{"name":"Blunder","comment":"e6 was best."}}],"clock":{"initial":300,"increment":2}}
      """;

  @TempDir Path folder;

  @Test
  void aLichessGameKeepsItsClocksAndAnalysis() throws IOException {
    assertThat(Found.in(write(LICHESS), Long.MAX_VALUE, Found::pgn).games())
        .containsExactly(
            """
            j:1 [Event "Rated blitz game"] [Site "https://lichess.org/abcd1234"] [Date "2025.10.22"] [White "Peña"] \
            [Black "lichess AI level 3"] [Result "1-0"] [UTCDate "2025.10.22"] [UTCTime "06:40:00"] [WhiteElo "1447"] \
            [WhiteRatingDiff "+8"] [WhiteTitle "FM"] [Variant "Standard"] [TimeControl "300+2"] [Termination "Time forfeit"] \
            1. e4 { [%eval 0.18] [%clk 0:05:00.03] } 1... f6 { [%eval -0.05] [%clk 0:05:00.03] } \
            2. d4 { [%eval 1.30] [%clk 0:04:59.39] } 2... g5 $4 { e6 was best. } { [%eval #1] [%clk 1:00:12.00] } \
            ( 2... e6 3. c4 ) 1-0""");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'games':[{'pgn':'[White \\'a\\']\\n\\n1. e4 *','time_class':'daily','fen':'8/8'},{'pgn':'1. d4 *'}],'more':{'moves':'c4'}}",
        "{'games':[\n{'moves':'e4'},\n{'moves':'d4'}]}",
        "{'games':[{'moves':'e4'}]}\n{'games':[{'moves':'d4'}]}",
        "\ufeff[\n {\n  'white': {'username': 'a'},\n  'moves': ['e4']\n },\n {'Jugadas': '1.d4'}\n]",
        "['[Event \\'a\\'] 1. e4 *', '[Event \\'b\\'] 1. d4 *']",
        "[{'moves':'e4','elo':NaN}, // first\n {'moves':'d4',},]",
        "{'moves':'e4'}\r\n{'moves':'d4'}\r\n\r\n"
      })
  void eachGameOfAnyLayoutIsARow(String json) throws IOException {
    assertThat(Found.in(write(json.replace('\'', '"'))))
        .isEqualTo(new Found(List.of("j:1 e4", "j:2 d4"), List.of()));
  }

  @Test
  void aBadLineCostsNoOther() throws IOException {
    String lines =
        "{\"moves\":\"e4\"\n{\"moves\":\"d4\"}\n\n{\"white\":\"a\",\"black\":\"b\"}\n{\"moves\":\"c4\"}\n{\"moves\":\"f4";
    assertThat(Found.in(write(lines)).games())
        .containsExactly(
            "j:1 [bad-row+0]", "j:2 d4", "j:4 [bad-row+0]", "j:5 c4", "j:6 [bad-row+0]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "''", "' '"})
  void aChessComGameWithAnEmptyPgnIsABadRow(String pgn) throws IOException {
    String json = "[{'time_class':'daily','pgn':" + pgn + "},{'pgn':'1. d4 *'}]";
    assertThat(Found.in(write(json.replace('\'', '"'))).games())
        .containsExactly("j:1 [bad-row+0]", "j:2 d4");
  }

  @Test
  void aBadGameCostsNoOtherOfItsLine() throws IOException {
    String bad = "{'white':'a','black':'b'}";
    String json =
        "{'moves':'c4'}\n{'games':[" + bad + ",{'moves':'e4'}," + bad + "]}\n{'moves':'d4'}\n";
    assertThat(Found.in(write(json.replace('\'', '"'))).games())
        .containsExactly("j:1 c4", "j:2 [bad-row+0]", "j:2 e4", "j:2 [bad-row+0]", "j:3 d4");
  }

  @Test
  void aGamesOwnTextCannotMarkItsRowAsBad() throws IOException {
    String json = "[{'time_class':'daily','pgn':'\\u0015\\n1. e4 *'},{'pgn':'1. d4 *'}]";
    assertThat(Found.in(write(json.replace('\'', '"'))).games())
        .containsExactly("j:1 e4", "j:2 d4");
  }

  @Test
  void aCutDocumentSaysWhereItEnds() throws IOException {
    assertThat(Found.in(write("{\"games\":[{\"moves\":\"e4\"},{\"moves\":\"d4")).games())
        .containsExactly("j:1 e4", "j:2 [bad-row+0]");
  }

  @Test
  void aHugeLineIsRefusedAlone() throws IOException {
    String huge = "{\"moves\":\"" + "e".repeat(Limits.BYTES) + "\"}\n";
    assertThat(Found.in(write(LICHESS + huge + LICHESS), 1 << 22, Found::verdict).games())
        .containsExactly("j:1 e4 f6 d4 g5", "j:2 [bad-row+0]", "j:3 e4 f6 d4 g5");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 14, 15, 16, 100})
  void anySplitSizeGivesTheSameRows(int splitBytes) throws IOException {
    Path file =
        write(
            "{\"moves\":\"e4\"}\n{\"moves\":\"d4\"}\n\n{\"moves\":\"c4 Ke3\"}\r\n{bad\n".repeat(4)
                + LICHESS.strip());
    Input input =
        Inputs.find(new LocalStorage(), List.of(file.toString()), new SkippedFiles()).get(0);

    assertThat(Splits.plan(new LocalStorage(), input, ReadOptions.DEFAULT, splitBytes))
        .hasSizeGreaterThan(5);
    assertThat(Archives.read(file, splitBytes)).isEqualTo(Archives.read(file, Long.MAX_VALUE));
    assertThat(Archives.read(file, splitBytes).rows()).hasSize(17);
  }

  @Test
  void otherJsonIsNamedAndAQuotationIsNoJson() throws IOException {
    assertThat(Found.in(write("{\"name\": \"club\"}")).notes())
        .containsExactly("cannot read j: JSON with no field called moves or pgn");
    assertThat(Found.in(write("{\"Best by test\"} 1. e4 *")).games()).containsExactly("j:1 e4");
  }

  private Path write(String json) throws IOException {
    return Files.writeString(folder.resolve("j"), json);
  }
}
