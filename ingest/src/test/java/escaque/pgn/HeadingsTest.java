package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tag;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The words above and after a score with no tags. {@code ¶} ends a line. */
class HeadingsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Morphy - Brunswick/Isouard [C41] Paris, 1859 | Site=Paris Date=1859.??.?? White=Morphy Black=Brunswick/Isouard ECO=C41
          NN\u00a0-\u00a0Pià\u00a0[C44]                | White=NN Black=Pià ECO=C44
          Muñoz, J. – Ruiz-Paz, A. (B20) Illa, 2001    | Site=Illa Date=2001.??.?? White=Muñoz, J. Black=Ruiz-Paz, A. ECO=B20
          Ana vs Luis, Vigo 1999                       | Site=Vigo Date=1999.??.?? White=Ana Black=Luis
          Paz, Ana - Gil, Luis                         | White=Paz, Ana Black=Gil, Luis
          Morphy-Anderssen, Paris 1858                 | Site=Paris Date=1858.??.?? White=Morphy Black=Anderssen
          Tal—Botvinnik (Mar del Plata, 1960)          | Site=Mar del Plata Date=1960.??.?? White=Tal Black=Botvinnik
          Ibáñez, Jorge (1720) - Peña, María (1690)    | White=Ibáñez, Jorge Black=Peña, María WhiteElo=1720 BlackElo=1690
          Ana Paz 1650 - Luis Gil 1580, 1-0            | White=Ana Paz Black=Luis Gil Result=1-0 WhiteElo=1650 BlackElo=1580
          Ana - Luis (1851)                            | White=Ana Black=Luis {Ana - Luis (1851)}
          Ana - Luis (2310)                            | White=Ana Black=Luis BlackElo=2310
          Partida 3: Pedro Sanz contra Lucía Gil       | White=Pedro Sanz Black=Lucía Gil
          Ronda 2: pedro sanz VS lucia gil ½-½         | Round=2 White=pedro sanz Black=lucia gil Result=1/2-1/2
          Luis Muñoz vs. Jorge Ibáñez (0-1)            | White=Luis Muñoz Black=Jorge Ibáñez Result=0-1
          Ana Paz 1-0 Luis Gil                         | White=Ana Paz Black=Luis Gil Result=1-0
          Ana (blancas) - Luis (negras)                | White=Ana Black=Luis
          Gil, Lucía - Sanz, Pedro, Madrid, 11 de octubre de 2025 | Site=Madrid Date=11 de octubre de 2025 White=Gil, Lucía Black=Sanz, Pedro
          Fischer - Spassky, World Championship, Reykjavik, July 23, 1972 | Event=World Championship Site=Reykjavik Date=July 23, 1972 White=Fischer Black=Spassky
          Ana - Luis¶Torneo Social, ronda 1, 04/10/2025 | Event=Torneo Social Date=04/10/2025 Round=1 White=Ana Black=Luis
          Torneo Social - 3ª ronda¶Ana - Luis          | Event=Torneo Social Round=3 White=Ana Black=Luis
          Ana - Luis¶Defensa Siciliana - Variante Najdorf | White=Ana Black=Luis {Defensa Siciliana - Variante Najdorf}
          Ana - Luis¶¶En 1858, Morphy jugó así.        | White=Ana Black=Luis {En 1858, Morphy jugó así.}
          Ana - Luis¶Vigo - Lugo                       | {Ana - Luis} {Vigo - Lugo}
          CLUB – Social¶¶Blancas: Alba, Ana (1650)¶Negras: Gil¶Resultado: tablas¶Ritmo: 90+30 | White=Alba, Ana Black=Gil Result=1/2-1/2 WhiteElo=1650 TimeControl=90+30
          White: Ana Paz   Black: Luis Gil¶Board: 4¶Date: 2025-10-04 | Date=2025-10-04 White=Ana Paz Black=Luis Gil {Board: 4}
          Blancas: Rg1, Dd1¶Negras: Rg8                | {Blancas: Rg1, Dd1} {Negras: Rg8}
          [Blancas "Eva"]¶[Negras "Ciro"]¶[Elo Blancas "1500"]¶[Mesa "2"] | White=Eva Black=Ciro WhiteElo=1500 Mesa=2
          White: Dr. E. Lasker. Black: A. Burn.        | White=Dr. E. Lasker Black=A. Burn
          finally P - K 5                              | ''
          Ana - Luis¶Vigo, sábado 4 de mayo de 2024    | Site=Vigo Date=sábado 4 de mayo de 2024 White=Ana Black=Luis
          Gil, Luci\u0301a - Sanz, Pedro                | White=Gil, Lucía Black=Sanz, Pedro
          Mate Legal                                   | ''
          Torres contra Rey                            | ''
          CLUB DE AJEDREZ – Torneo Social              | ''
          Una idea - la que más se juega hoy en día    | ''
          """)
  void aHeadingBecomesTagsAndComments(String heading, String expected) {
    Game game = GameReader.readFirst(heading.replace('¶', '\n') + "\n\n1. e4 e5 *");
    StringJoiner read = new StringJoiner(" ");
    for (int index = 0; index < game.tags().size(); index++) {
      read.add(game.tags().name(index) + '=' + game.tags().value(index));
    }
    for (int token = 0; game.movetext().kind(token) == Movetext.COMMENT; token++) {
      read.add('{' + game.movetext().text(token) + '}');
    }
    assertThat(read).hasToString(expected);
    assertThat(game.san()).isEqualTo("e4 e5");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tablas                                  | 1/2-1/2
          y tablas por repetición.                | 1/2-1/2
          y las negras abandonan.                 | 1-0
          ¶Las blancas se rinden ante la amenaza. | 0-1
          ¶¶Ganan las negras por tiempo           | 0-1
          Resigns                                 | 1-0
          Nc6 3. Resigns                          | 0-1
          {White resigned}                        | 0-1
          Draw agreed                             | 1/2-1/2
          ¶White wins a pawn.                     | *
          y ganan                                 | *
          ¶Tablas no quería nadie.                | *
          """)
  void closingWordsGiveTheResult(String words, String marker) {
    byte[] text = Reading.bytes("1. e4 e5 2. Nf3 " + words + "¶¶Ana - Luis¶1. d4");
    assertThat(
            Reading.each(
                text,
                ReadOptions.DEFAULT,
                game -> game.problems().isEmpty() ? game.result().marker() : Reading.summary(game)))
        .containsExactly(marker, "*");
  }

  @Test
  void closingWordsAreHeldAgainstTheHeading() {
    assertThat(Reading.summaries("Ana - Luis (1-0)¶1. e4 e5 tablas"))
        .isEqualTo("Ana: e4 e5 <result-mismatch>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void aClubsSheetKeepsAllThatWasTyped(String encoding) throws IOException {
    String sheet =
        Files.readString(TestFiles.project("ingest/src/test/resources/wild/typed-headings.txt"));
    List<String> games =
        Reading.each(
            sheet.replace("\n", "\r\n").getBytes(Charset.forName(encoding)),
            ReadOptions.DEFAULT,
            game ->
                String.join(
                    "|",
                    game.tags().value(Tag.BLACK),
                    "" + game.tags().number(Tag.BLACK_ELO),
                    "" + game.tags().date(),
                    game.result().marker(),
                    game.status().id()));
    assertThat(games)
        .containsExactly(
            "Muñoz Pérez, Luis|1580|0|1-0|valid",
            "Peña, María|1690|20251004|1-0|valid",
            "Lucía Gil|0|0|1/2-1/2|valid",
            "Jorge Ibáñez|0|0|0-1|valid",
            "Sanz, Pedro|0|20251011|1-0|valid",
            "Cano, Ciro|0|0|0-1|valid");
  }
}
