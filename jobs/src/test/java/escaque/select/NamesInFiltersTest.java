package escaque.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesInFiltersTest {
  @ParameterizedTest(name = "{0}: {1}, {2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Berlinesa          | Ruy Lopez        | Berlin defence, 4.O-O             | true
      española berlinesa | Ruy Lopez        | Berlin defence                    | true
      española berlinesa | Bishop's Opening | Berlin defence                    | false
      dos caballos       | Italian Game     | Two knights defence               | true
      dos caballos       | Four Knights Game | Scotch variation                 | false
      siciliana          | Sicilian Defense |                                   | true
      siciliana          | English Opening  | King's English, Reversed Sicilian | false
      gambito de dama    | Queen's Gambit Accepted |                            | true
      Sicilian Najdorf   | Sicilian Defense | Najdorf, English attack           | true
      English attack     | Sicilian Defense | Najdorf, English attack           | true
      English attack     | English Opening  | Mikenas attack                    | false
      King’s Indian      | King's Indian Defense |                              | true
      """)
  void anOpeningIsFoundInEitherLanguage(
      String text, String family, String variation, boolean passes) {
    String name = variation == null ? family : family + "\n" + variation;
    assertThat(OpeningName.of(text).passes(name)).isEqualTo(passes);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      quoteCharacter = '"',
      textBlock =
          """
      pasillo, backRank
      Mate del tubo, backRank
      back-rank, backRank
      pasillo diagonal, diagonalCorridor
      dos caballos, doubleKnight
      Coz, smothered
      arabe, arabian
      Scholar's mate, scholar
      pinMate, pinMate
      """)
  void aMateIsFoundByItsNameOrId(String text, String id) {
    assertThat(MateName.find(text).id()).isEqualTo(id);
  }

  @Test
  void everyIdAndTitleFindsItsOwnMate() {
    for (MatePattern pattern : MatePatterns.ALL) {
      assertThat(
              Stream.of(pattern.id(), pattern.title().english(), pattern.title().spanish())
                  .map(MateName::find))
          .containsOnly(pattern);
    }
    assertThatThrownBy(() -> MateName.find("mate")).hasMessageContaining("--mate takes one of");
  }
}
