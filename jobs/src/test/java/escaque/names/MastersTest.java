package escaque.names;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.people.Aliases;
import escaque.people.NameSpelling;
import escaque.people.Person;
import escaque.people.TypedName;
import escaque.select.Scores;
import escaque.store.table.Database;
import escaque.testing.TestFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The 40 people with the most games in the PGN Mentor files, typed as a user would. */
@Tag("slow")
class MastersTest {
  /** Model-labelled: a pattern for every spelling that is, or may well be, the player. */
  private static final String PLAYERS =
      """
      Alexander Grischuk    | Grischuk,.*
      Vasyl Ivanchuk        | Ivanchuk,.*
      Levon Aronian         | Aronian,( Levon|L)
      Fabiano Caruana       | Caruana,F
      Dmitry Andreikin      | Andreikin,D
      Shakhriyar Mamedyarov | Mamedyarov,.*
      Viswanathan Anand     | Anand,( Viswanathan|V)
      Vladimir Kramnik      | Kramnik,( Vladimir|V)
      Viktor Korchnoi       | (Korchnoi|Kortschnoj),.*
      Boris Gelfand         | Gelfand,.*
      Alexandra Kosteniuk   | Kosteniuk,.*
      Ian Nepomniachtchi    | Nepomnia(ch)?tchi,.*
      Etienne Bacrot        | Bacrot, ?E.*
      Anish Giri            | Giri,( Anish|A)
      Anatoly Karpov        | Karpov, ?A(n.*)?
      Alexey Dreev          | Dreev,.*
      Sergey Karjakin       | Karjakin, ?S(ergey)?
      Baadur Jobava         | Jobava, ?Ba.*
      Michael Adams         | Adams,( Michael|Mi)
      Jan-Krzysztof Duda    | Duda,.*
      David Navara          | Navara,.*
      Alireza Firouzja      | Firouzja,.*
      Alexander Beliavsky   | Beliavsky,.*
      Peter Leko            | Leko,( Peter|P)
      Jaan Ehlvest          | Ehlvest,.*
      Lajos Portisch        | Portisch, ?L.*
      Victor Bologan        | Bologan,.*
      Anton Korobov         | Korobov,.*
      Vlastimil Hort        | Hort,.*
      Sergei Movsesian      | Movsesian, ?S.*
      Teimour Radjabov      | Radjabov,.*
      Alexander Morozevich  | Morozevich,.*
      Pavel Eljanov         | Eljanov, ?P.*
      Dmitry Gurevich       | Gurevich, ?D(mitry)?
      Svetozar Gligoric     | Gligoric,.*
      Pentala Harikrishna   | Harikrishna,.*
      Kiril Georgiev        | Georgiev,( Kiril|Ki)
      Ulf Andersson         | Andersson, ?U.*
      Arjun Erigaisi        | Erigaisi,.*
      Leinier Dominguez     | Dominguez( Perez)?, ?L.*
      """;

  @Test
  void findsNearlyAllTheirGamesAndNobodyElses(@TempDir Path folder) {
    Path files = TestFiles.shared("corpus/otb");
    Stream<Object> sources =
        Stream.of("A-F", "G-L", "M-R")
            .map(part -> files.resolve("pgnmentor-players-" + part + ".pgn.zst"));
    Scores.succeeds(
        Stream.concat(Stream.of("import", "--db", folder.resolve("db")), sources).toArray());
    Database database = Database.open(folder.resolve("db").toString());
    List<Person> everyone = StoredNames.all(database, Aliases.NONE);

    for (String line : PLAYERS.lines().toList()) {
      String[] parts = line.split(" +\\| ", 2);
      Pattern own = Pattern.compile(parts[1]);
      long games =
          everyone.stream()
              .flatMap(person -> person.spellings().stream())
              .filter(spelling -> own.matcher(spelling.text()).matches())
              .mapToLong(NameSpelling::games)
              .sum();
      List<Person> taken =
          StoredNames.choices(database, List.of(TypedName.of(parts[0]))).get(0).taken();

      assertThat(taken).as(line).hasSize(1);
      Person person = taken.get(0);
      assertThat(person.spellings()).as(line).allMatch(one -> own.matcher(one.text()).matches());
      assertThat(person.games()).as(line).isGreaterThanOrEqualTo(games * 995 / 1000);
      assertThat(everyone)
          .as(line)
          .anyMatch(one -> one.name().equals(person.name()) && one.games() == person.games());
    }
  }
}
