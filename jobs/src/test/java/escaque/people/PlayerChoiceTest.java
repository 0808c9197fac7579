package escaque.people;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.text.Phrase;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerChoiceTest {
  private static final List<Person> PEOPLE =
      Spellings.people(
          """
          So,W 2010:2660; Tal, Mihail 1960 1961; Shaked, Tal 1997; Tal Shaked 1997; Carlsen, Magnus;
          Carlsen,M; Carlsen,Magnus:Smith,John; Vallejo Pons,F; Polgar, Judit; Polgar, Zsuzsa;
          Jussupow, Artur; Anand, Viswanathan; Anand,V; García, María; Chris; chris; chris_99;
          Fischer 1885; Fischer, Robert James 1960 1961 1962; Petrosian, Tigran V 1970 1971:2640;
          Petrosian, Tigran 1971:2640; Petrosian, Tigran L 2005; Novikov, Igor A 1990:2600 1991:2600;
          Novikov,Igor 1991:1900; Ding Liren; Comp Chess System Tal""");

  /** A question mark stands for several people, and a dash for nobody. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Wesley So              | So,W
      Francisco Vallejo Pons | Vallejo Pons,F
      Vallejo Pons           | Vallejo Pons,F
      Pons                   | Vallejo Pons,F
      Tal                    | Tal, Mihail
      Tal, M                 | Tal, Mihail
      mikhail tal            | Tal, Mihail
      Tal Shaked             | Tal Shaked
      Judit                  | Polgar, Judit
      Susan Polgar           | Polgar, Zsuzsa
      Bobby Fischer          | Fischer, Robert James
      Artur Yusupov          | Jussupow, Artur
      Carlsen                | Carlsen, Magnus
      Liren Ding             | Ding Liren
      Ding                   | Ding Liren
      Tigran Petrosian       | Petrosian, Tigran V
      CHRIS                  | Chris+chris
      =Fischer               | Fischer
      =Novikov,Igor          | Novikov,Igor
      Polgar                 | ?
      Fischer                | ?
      Igor Novikov           | ?
      Vignesh Anand          | -
      Mario García           | -
      kris                   | -
      """)
  void meansOnePersonOrStops(String typed, String expected) {
    PlayerChoice choice = PlayerChoice.of(TypedName.of(typed), PEOPLE);
    String taken = choice.taken().stream().map(Person::name).collect(Collectors.joining("+"));
    assertThat(choice.fitting().isEmpty() ? "-" : taken.isEmpty() ? "?" : taken)
        .isEqualTo(expected);
  }

  @Test
  void aStrayGameDoesNotStopAFullName() {
    List<Person> people =
        Spellings.people("Gukesh D 2015:1801; Gukesh,D" + " 2024:2764".repeat(100));
    assertThat(PlayerChoice.of(TypedName.of("Gukesh"), people).taken()).isEmpty();
    PlayerChoice choice = PlayerChoice.of(TypedName.of("Dommaraju Gukesh"), people);
    assertThat(choice.notes("--player", choice.taken()))
        .map(Phrase::english)
        .containsExactly(
            "--player 'Dommaraju Gukesh' took \"Gukesh,D\" (100 games).",
            "It left out \"Gukesh D\" (1 game, 2015, peak 1801).");
  }

  @Test
  void theSieveMissesNoNameWithAWantedWord() {
    Random random = new Random(7);
    String letters = "aeiouyjchstzkqxwfphnbE ,.'-1é";
    for (int count = 0; count < 50_000; count++) {
      StringBuilder name = new StringBuilder();
      random.ints(12, 0, letters.length()).forEach(at -> name.append(letters.charAt(at)));
      for (String word : PlayerName.of(name.toString()).fullWords()) {
        // Capitals that are read as initials are no words to look for.
        boolean passes =
            word.length() == 1 || new WordFilter(List.of(word)).passes(name.toString());
        assertThat(passes).as("%s in %s", word, name).isTrue();
      }
    }
  }
}
