package escaque.select;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerNameTest {
  @ParameterizedTest(name = "{0} for {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Carlsen,M          | Magnus Carlsen            | true
      CARLSEN            | Carlsen, Magnus           | true
      Carlsen, Magnus    | Carlsen,M                 | false
      Adams,Mi           | Adams, Michael            | true
      Nielsen,PH         | Nielsen, Peter Heine      | true
      Xiong,J            | Xiong, Jeffery            | true
      Vachier Lagrave,M  | Maxime Vachier-Lagrave    | true
      Kasparov, Gary     | Kasparov, Garry           | true
      Tal, Mihail        | Tal, Mikhail              | true
          Aljechin, A        | Alekhine, Alexander       | true
      Jussupow           | Yusupov, Artur            | true
      Nimzowitsch        | Nimzovich, Aron           | true
      Nepomniachtchi,I   | Nepomnyashchy, Ian        | true
      Fischer, Bobby     | Fischer, Robert James     | true
      O'Kelly            | OKelly de Galway, Albéric | true
      So, W              | So, Wesley                | true
      So, W              | Sokolov, W                | false
      Polgar, J          | Polgar, Sofia             | false
      García, Mario      | García, María             | false
      Player 1           | Player 12                 | false
      Karpov             | Kasparov                  | false
      """)
  void isShortForANameWithAllItsWords(String shorter, String longer, boolean expected) {
    assertThat(PlayerName.of(shorter).isShortFor(PlayerName.of(longer))).isEqualTo(expected);
  }
}
