package escaque.analysis.opening;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.text.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariationsTest {
  /** The Spanish in proper names, and the few words that both languages have. */
  private static final Set<String> SHARED =
      Set.of(
          "anti",
          "semi",
          "neo",
          "del",
          "de",
          "der",
          "piano",
          "fianchetto",
          "flexible",
          "normal",
          "siesta",
          "mate",
          "central");

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Najdorf, English attack            | Najdorf, ataque inglés
      Berlin defence, 4.O-O              | Defensa berlinesa, 4.O-O
      Two knights defence, Knight attack | Defensa de los dos caballos, ataque del caballo
      Closed, 6.Ne2 e5 (Botvinnik)       | Variante cerrada, 6.Ce2 e5 (Botvinnik)
      Bird's defence deferred            | Defensa Bird diferida
      Evans gambit declined              | Gambito Evans rehusado
      Classical (Cordel) defence         | Defensa clásica (Cordel)
      Classical with ...Re8 and ...Na6   | Variante clásica con ...Te8 y ...Ca6
      Falkbeer counter-gambit            | Contragambito Falkbeer
      Advance Variation, Short Variation | Variante del avance, variante Short
      Our Club's Own                     | Our Club's Own
      gambit                             | Gambito
      ( with )                           | ( con )
      """)
  void theSpanishNameIs(String english, String spanish) {
    assertThat(Variations.title(english)).isEqualTo(new Phrase(english, spanish));
  }

  /** A word that some English name has in lower case is no proper name. */
  @Test
  void noEnglishWordIsLeftInAnyVariation() {
    Set<String> variations = new TreeSet<>();
    for (String moves : TableLines.all()) {
      Optional.ofNullable(OpeningBookTest.find(OpeningBook.standard(), moves).variation())
          .ifPresent(variations::add);
    }
    Set<String> english = new TreeSet<>();
    variations.forEach(name -> english.addAll(words(name)));
    english.removeIf(
        word -> !word.matches("[a-z]{3,}") || word.matches("[a-h]x[a-h]") || SHARED.contains(word));
    assertThat(variations).hasSizeGreaterThan(1500);
    assertThat(variations.stream().map(name -> Variations.title(name).spanish()))
        .filteredOn(
            name -> words(name.toLowerCase(Locale.ROOT)).stream().anyMatch(english::contains))
        .isEmpty();
  }

  private static List<String> words(String name) {
    return List.of(name.split("\\P{L}+", -1));
  }
}
