package escaque.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentitiesTest {
  /** The second column has a letter for each spelling's person. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Carlsen, Magnus; Magnus Carlsen; GM Carlsen Magnus; Carlsen,M; M. Carlsen          | aaaaa
      Hübner, Robert; Huebner, Robert; HUBNER, R.                                        | aaa
      Kortschnoj, Viktor 1999:2659; Korchnoi,V 2000:2650; Корчной, Виктор 1990:2695      | aaa
      Steinitz, Wilhelm 1866; Steinitz, William 1870                                     | aa
      Van Wely, Loek; Wely, Loek van; Loek van Wely                                      | aaa
      Hou Yifan; Hou, Yi Fan                                                             | aa
      Juan García; García López, Juan                                                    | aa
      So,Wesley 2004; So,W 2006:2411                                                     | aa
      Polgar, Judit; Polgar, Sofia; Polgar, Zsuzsa; Polgar,Z; Polgar,S                   | abccb
      García, Mario 2020:1800; García, María 2020:1800; García, M 2020:1800              | abc
      Dubov,Daniel 2020:2200; Dubov,Daniela 2020:2200                                    | ab
      Giri, Anish 2014:2749; Giri,Abhishek 2018:1531; Giri,A 2014:2750 2018:2780         | aba
      Kasparov, Gary 1999:2851; Kasparov,Georgy 2013; Kasparov,G 2000:2851 2017:2812     | aba
      Fischer, Robert 1972:2785; Fischer,R 1975:1900                                     | ab
      Fischer, Robert 1972:2785; Fischer, R. 1975                                        | ab
      Smith, John 1850; Smith, John. 1995                                                | ab
      Smith, John 1950; Smith, J 1975                                                    | ab
      Nakamura, Hikaru 1998; Nakamura,H 2000:2281 2008:2697; Nakamura,Hi 2008:2699       | aaa
      Lahno,Kateri 2001:2300; Lahno, Kateryna 2000:2280                                  | aa
      Popov,M RUS 2021:2350; Popov,Maksim 2021:2342                                      | ab
      Wong,Yinn Long 2021:2330; Wong,J 2019:2301                                         | ab
      Balashov, Juri 1999:2550; Balashov,Y 2000:2560                                     | aa
      Ahmed,SN 2021:2200; Ahmed,Sh 2021:2106                                             | ab
      Xu,Yi 2021:2540; Xu,Yinglun 2021:2550; Adams,Mi; Adams, Michael                    | abcc
      Garcia,JoseL1 2022:2370; Garcia,JoseM 2022:2367                                    | ab
      Ivanov,A1 2020:2300; Ivanov,A2 2020:2300                                           | ab
      Moreno, Alejandro 1999:2119; Moreno, Alejandro2 1999:2119                          | ab
      Fernandes, Antonio 1980:2400; Fernandez, A. 1980:2400                              | ab
      Wang Yu 2005:2400; Wang Yue 2005:2400; Wang Hao; Wang Hao Yan                      | abcd
      chris; Chris; kris; chris_1; Carlsen; Carlsen, Magnus                              | abcdef
      Fritz 3; Fritz 4; Short, Nigel; Short, Nigel:Vujatovic, Rajko                      | abcd
      """)
  void joinsWhatCanOnlyBeOnePerson(String text, String expected) {
    List<NameSpelling> spellings = Spellings.of(text);
    assertThat(letters(spellings, spellings)).isEqualTo(expected);
    List<NameSpelling> reversed = new ArrayList<>(spellings);
    Collections.reverse(reversed);
    assertThat(letters(reversed, spellings)).isEqualTo(expected);
  }

  @Test
  void opponentsAreTwoPeople() {
    List<NameSpelling> spellings = Spellings.of("García, M; García, Mario");
    assertThat(letters(spellings, spellings)).isEqualTo("aa");
    spellings.get(0).met(spellings.get(1));
    assertThat(letters(spellings, spellings)).isEqualTo("ab");
  }

  @Test
  void aPersonGoesByTheMostUsedFullName() {
    List<Person> people =
        Spellings.people("Tal,M 1960 1961 1962; Tal, Mihail 1960 1961; Tal, Mikhail 1960");
    assertThat(people).extracting(Person::name).containsExactly("Tal, Mihail");
    assertThat(people.get(0).games()).isEqualTo(6);
    assertThat(people.get(0).career().years()).isEqualTo("1960-1962");
  }

  @Test
  void thousandsOfNamesakesAreJoinedOnlyByTheirVeryWords() {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("Nguyen, Thai; Thai Nguyen; Nguyen,Tha");
    for (int count = 0; count < 20_000; count++) {
      text.append("; Nguyen, Tx");
      random.ints(9, 'a', 'z').forEach(text::appendCodePoint);
    }
    assertThat(Spellings.people(text.toString())).hasSize(20_002);
  }

  private static String letters(List<NameSpelling> spellings, List<NameSpelling> order) {
    List<Person> people = Identities.of(spellings, Aliases.NONE);
    Map<Person, Character> letters = new HashMap<>();
    StringBuilder text = new StringBuilder();
    for (NameSpelling spelling : order) {
      Person person =
          people.stream().filter(one -> one.spellings().contains(spelling)).findAny().orElseThrow();
      letters.putIfAbsent(person, (char) ('a' + letters.size()));
      text.append(letters.get(person));
    }
    return text.toString();
  }
}
