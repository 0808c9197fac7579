package escaque.names;

import static escaque.select.Scores.game;
import static escaque.select.Scores.succeeds;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.people.People;
import escaque.select.Scores;
import escaque.store.table.Database;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersCommandTest {
  @TempDir static Path folder;
  private static Path database;

  @BeforeAll
  static void importGames() throws IOException {
    database =
        Scores.imported(
            folder,
            game("White=Peña, José; Black=DrNykterstein; Date=2020.01.01; WhiteElo=2100", "1. e4")
                + game("White=Carlsen,M; Black=Pena,J; Date=2021.01.01; BlackElo=2150", "1. d4")
                + game("White=Jose Pena; Black==1+1", "1. c4"));
  }

  @AfterEach
  void removeAliases() throws IOException {
    Files.deleteIfExists(database.resolve(AliasFile.NAME));
  }

  @Test
  void listsSpellingsUnderTheirPerson() {
    assertThat(succeeds("db", "players", "--db", database, "Peña").out())
        .isEqualTo(
            """
            games  years      peak  name
                3  2020-2021  2150  Peña, José
                1                     Jose Pena
                1  2021       2150    Pena,J
                1  2020       2100    Peña, José
            """);
  }

  @Test
  void saysWhenALimitCutsTheList() {
    Run run = succeeds("db", "players", "--db", database, "--format", "csv", "--limit", "2");
    assertThat(run.out()).endsWith("'=1+1,'=1+1,1,,,\n");
    assertThat(run.err()).contains("the first 2 of 4 people");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"UTF-8, ','", "windows-1252, ;", "UTF-16, '\t'"})
  void aliasesJoinAndPart(String encoding, String delimiter) throws IOException {
    String aliases =
        """
        Our club||

        Name|Spelling|Kind
        "Carlsen, Magnus"|drnykterstein|
        Pepe|"Peña, José"|Player
        |"Pena,J"
        Nobody|Nemo
        ||
        """;
    Files.writeString(
        database.resolve(AliasFile.NAME),
        aliases.replace("|", delimiter).replace("\n", "\r\n"),
        Charset.forName(encoding));
    People people = StoredNames.people(Database.open(database.toString()));
    assertThat(Stream.of("DrNykterstein", "Carlsen,M", "Peña, José", "Pena,J").map(people::nameOf))
        .containsExactly("Carlsen, Magnus", "Carlsen, Magnus", "Pepe", "Pena,J");
    for (String name : List.of("DrNykterstein", "Magnus Carlsen")) {
      assertThat(succeeds("db", "players", "--db", database, name).out())
          .contains("Carlsen,M", "DrNykterstein");
    }
    assertThat(succeeds("db", "players", "--db", database).err()).contains("'nemo', which no game");
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a,b                           | needs a line of headings
      spelling,name/Pena,J,Pepe     | line 2 has more cells
      spelling,name,kind/Pena,J,Pe  | line 2 has the kind 'Pe'
      spelling,name/a,b/A,c         | line 3 gives 'A' another name than line 2
      spelling,name/a,b/b,a         | line 2 is in a circle
      spelling,name/,b              | line 2 has a name but no spelling
      spelling,name/a,"b            | line 2 has a quote
      """)
  void refusesAnAliasFileThatIsUnclear(String text, String message) throws IOException {
    Files.writeString(database.resolve(AliasFile.NAME), text.replace('/', '\n'));
    Run run = Run.escaque("db", "players", "--db", database);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("aliases.csv " + message);
  }
}
