package escaque.people;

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
      So, Wesley         | Sokolov, Wesley           | false
      Li Chao            | Liu Chao                  | false
      Em. Lasker         | Lasker, Emanuel           | true
      GM Magnus Carlsen  | Carlsen, Magnus           | true
      Euwe, Max (GM)     | Dr. Max Euwe              | true
      Euwe, Max (2530)   | Euwe, Max                 | true
      Petrov,IM          | Petrov, Sergey            | false
      Fedoseev,Vl3       | Fedoseev, Vladimir        | true
      Ivanov,A1          | Ivanov,A2                 | false
      chris1             | chris                     | false
      Short,P            | Short, Philip             | true
      Корчной, Виктор    | Kortschnoj, Viktor        | true
      Youssoupov         | Jussupow, Artur           | true
      Karpov             | Kasparov                  | false
      """)
  void isShortForANameWithAllItsWords(String shorter, String longer, boolean expected) {
    assertThat(PlayerName.of(shorter).isShortFor(PlayerName.of(longer))).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Magnus Carlsen     | Carlsen
      So,W               | So
      Wesley So          | So
      Van Wely, Loek     | Wely
      Vallejo Pons,F     | Vallejo
      Gukesh D           | Gukesh
      D, Gukesh          | Gukesh
      A B                | B
      Anonymous          | ?
      """)
  void findsTheSurname(String name, String surname) {
    assertThat(PlayerName.of(name).surname())
        .isEqualTo(String.join("", PlayerName.of(surname).words()));
  }
}
