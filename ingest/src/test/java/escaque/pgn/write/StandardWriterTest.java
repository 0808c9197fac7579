package escaque.pgn.write;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.GameReader;
import escaque.pgn.score.Tags;
import escaque.text.Utf8Buffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardWriterTest {
  private static final String ROSTER =
      "Event=? Site=? Date=????.??.?? Round=? White=? Black=? Result=*";

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Black Elo "1500"] [Año "x"] [Тур "1"]        | BlackElo=1500 Ano=x U0422U0443U0440=1
          [BlackElo "1600"] [Black Elo "1500"]          | BlackElo=1600 BlackElo_2=1500
          [Note "a"] [Note "a"] [Note "b"]              | Note=a Note_2=b
          [WhiteElo "?"] [BlackElo "18200"]             | OriginalBlackElo=18200
          [white " Ana "] [Event ""]                    | White=Ana
          [Date "24.03.2019"] [EventDate "2019"]        | Date=2019.03.24 EventDate=2019.??.??
          [Date "spring 1851"]                          | Date=1851.??.?? OriginalDate=spring 1851
          [Date "2019.02.30"]                           | Date=2019.02.?? OriginalDate=2019.02.30
          [Result "½-½"]                                | Result=1/2-1/2
          [SetUp "1"]                                   | ''
          [FEN "4k3/8/8/8/8/8/4P3/4K3 w"]               | SetUp=1 FEN=4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
          """)
  void tagsAreStandardAndNoValueIsLost(String tags, String expected) {
    Tags written = GameReader.readFirst(standard(tags + "\n\n1. e4 *")).tags();
    List<String> all =
        IntStream.range(0, written.size())
            .mapToObj(index -> written.name(index) + '=' + written.value(index))
            .toList();

    assertThat(String.join(" ", all.subList(0, 7)).replaceAll("=\\S+", ""))
        .isEqualTo("Event Site Date Round White Black Result");
    assertThat(all.stream().filter(tag -> !ROSTER.contains(tag)).collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. e4 {} ( ) e5 ({only words}) *      | 1. e4 e5 { only words } *
          1. e4 e5 ( ( 1... c5 ) ) *            | 1. e4 e5 ( 1... c5 ) *
          (1. d4) 1. e4 *                       | { (1. d4) } 1. e4 *
          1. e4 {good} (1. d4) $1 e5 *          | 1. e4 $1 { good } ( 1. d4 ) 1... e5 *
          1. e4 ($142 1. d4) *                  | 1. e4 ( { $142 } 1. d4 ) *
          1. e4 e5 2. -- Nc6 *                  | 1. e4 e5 ( 1... e5 2. -- Nc6 ) *
          1. f3 e5 2. g4 Dh4 *                  | 1. f3 e5 2. g4 Qh4# 0-1
          """)
  void movetextIsWhatStrictProgramsExpect(String movetext, String expected) {
    assertThat(standard("[Event \"?\"]\n\n" + movetext)).endsWith("\n\n" + expected + "\n\n");
  }

  @Test
  void aResultThatTheBoardContradictsIsKeptApart() {
    assertThat(standard("1. f3 e5 2. g4 Qh4# 1-0"))
        .contains("[Result \"0-1\"]\n[OriginalResult \"1-0\"]\n");
  }

  @Test
  void aLongTagIsWholeInAComment() {
    assertThat(standard("[Note \"" + "ñ".repeat(200) + "\"]\n\n1. e4 *"))
        .contains("[Note \"" + "ñ".repeat(118) + "\"]", "{ Note: " + "ñ".repeat(200) + " }");
  }

  private static String standard(String pgn) {
    Utf8Buffer out = new Utf8Buffer();
    new StandardWriter(out).write(GameReader.readFirst(pgn), Map.of());
    return out.toString();
  }
}
