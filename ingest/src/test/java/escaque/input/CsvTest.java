package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  private static final String GAME =
      "[White \"Peña\"] [Black \"Gil\"] [Result \"1-0\"] [WhiteElo \"1650\"] 1. e4 e5 2. Nf3 1-0";

  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
          clean              ¦ UTF-8        ¦ 2 ¦ White,Black,Result,WhiteElo,Moves/Peña,Gil,1-0,1650,1. e4 e5 2. Nf3
          Excel in Spain     ¦ windows-1252 ¦ 5 ¦ Liga;;;;/;;;;/Blancas;Negras;Resultado;Elo blancas;Notación//Peña;Gil;1–0;1.650;"1.e4, e5; 2.Cf3"
          Unicode text       ¦ UTF-16       ¦ 2 ¦ WHITE\tBLACK\tRESULT\tWHITE ELO\tSAN/Peña\tGil\t1-0\t1650\te4 e5 Nf3 1-0
          a mark and quotes  ¦ UTF-8        ¦ 2 ¦ \ufeff"moves","white","black","result","white_elo"/"e2e4 e7e5 g1f3"," Peña ","Gil","1-0","1650"
          a data frame       ¦ UTF-8        ¦ 2 ¦ white_id,black_id,winner,white_rating,black_rating,moves/Peña,Gil,white,1650.0,NaN,"['e4', 'e5', 'Nf3']"
          any name for moves ¦ UTF-8        ¦ 2 ¦ White|Black|Result|WhiteElo|Lo jugado/Peña|Gil|1-0|1650|1.e4 e5 2.Nf3
          a title and a sum  ¦ UTF-8        ¦ 3 ¦ Partida/White,Black,Result,WhiteElo,Moves/Peña,Gil,1-0,1650,e4 e5 Nf3/White,Black,Result,WhiteElo,Moves/Total: 1
          """)
  void aTableAsPeopleSaveItReadsAsACleanOne(String why, String charset, int row, String table)
      throws IOException {
    Path file = Files.write(folder.resolve("t"), table.replace("/", "\r\n").getBytes(charset));
    assertThat(Found.in(file, 10, Found::pgn))
        .isEqualTo(new Found(List.of("t:" + row + ' ' + GAME), List.of()));
  }

  @Test
  void otherColumnsBecomeTagsAndStayText() throws IOException {
    assertThat(
            games(
                "Categoría del año,Moves,,turns,increment_code,created_at,PGN\n\"\"\"] 1. d4 \\\",12,x,3,15+2,1504210000000,e4 e5\n"))
        .singleElement()
        .asString()
        .contains(
            "[Categoria_del_ano \"\\\"] 1. d4 \\\\\"]",
            "[Moves \"12\"]",
            "[Column3 \"x\"]",
            "[turns \"3\"]")
        .contains("[TimeControl \"900+2\"]", "[Date \"2017.08.31\"]")
        .endsWith("1. e4 e5 *");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Date     | 10/04/2025  | 10/18/2025 | 2025.10.04
          Date     | 4/10/2025   | 18/10/2025 | 2025.10.04
          Date     | 45934,73    | 45935      | 2025.10.04
          Date     | 1.50410E+12 | 1          | 2017.08.30
          Date     | 1.50405E+12 | 1          | 2017.08.??
          WhiteElo | 1.519E+03   | 1          | 1519
          WhiteElo | 1\u202f519   | 1          | 1519
          WhiteElo | 950,00      | 1          | 950
          """)
  void aValueIsReadAsItsColumnShows(String tag, String cell, String below, String value)
      throws IOException {
    assertThat(games(tag + ";Moves\n" + cell + ";e4 e5\n" + below + ";d4 d5\n").get(0))
        .contains('[' + tag + " \"" + value + '"');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ½-½                 | ''  | 1/2-1/2
          ½-½                 | ½-½ | 1/2-1/2
          1/2 – 1/2           | ''  | 1/2-1/2
          0.5-0.5             | ''  | 1/2-1/2
          {even} ½            | ''  | 1/2-1/2
          1–0                 | ''  | 1-0
          0:1                 | ''  | 0-1
          (1-0)               | ''  | 1-0
          tablas              | ''  | 1/2-1/2
          las negras abandonan | ''  | 1-0
          1-0 {time} {again}  | ''  | 1-0
          {as in a 1-0}       | ''  | *
          {a 1-0} a6          | ''  | *
          (2. d4 1-0)         | ''  | *
          (2. d4 1-0) a6      | ''  | *
          a6 3.Be2 h6 4. 0-0  | ''  | *
          """)
  void aResultAfterTheMovesIsReadInAnySpelling(String end, String cell, String result)
      throws IOException {
    String table = "Result,Moves\n" + cell + ",1. e4 e5 2. Nf3 " + end + '\n';
    Path file = Files.writeString(folder.resolve("t.csv"), table);
    assertThat(
            Found.in(file, Long.MAX_VALUE, game -> game.result().marker() + game.problems())
                .games())
        .containsExactly("t.csv:2 " + result + "[]");
  }

  @Test
  void aLaterHeaderRulesTheRowsBelowIt() throws IOException {
    String table =
        "Blancas,Negras,Jugadas\n"
            + "Ana,Luis,\n".repeat(60)
            + "\nRonda 2\nJugadas,Negras,Blancas,Mesa\nd4 d5,Gil,Eva,3\n";
    assertThat(games(table))
        .hasSize(61)
        .last()
        .isEqualTo(
            "t.csv:65 [White \"Eva\"] [Black \"Gil\"] [Result \"*\"] [Mesa \"3\"] 1. d4 d5 *");
  }

  @Test
  void aWholePgnOutranksItsRowAndDoesNotStartFromItsLastPosition() throws IOException {
    assertThat(
            games(
                "white,black,fen,pgn\nana,luis,8/8/8/8/8/8/k7/7K w,\"[White \"\"Ana\"\"]\n\n1. e4 ; best\ne5 *\"\n"))
        .containsExactly(
            "t.csv:2 [White \"Ana\"] [Black \"luis\"] [Result \"*\"] [RowFEN \"8/8/8/8/8/8/k7/7K w\"] 1. e4 { best } 1... e5 *");
  }

  @Test
  void aBadRowIsOneCorruptGameAtItsNumber() throws IOException {
    String table =
        """
        white,black,moves
        a,b,"1. e4 e5
        2. Ke3"
        a,b,1. e4 {open
        Gil, Ana,b,e4 e5
        a,b,
        "a,b,d4 d5
        a",b,c4 c5
        a,b,f4 f5
        a,b,"g3 g6 1-0
        a,b,b3 b6 1-0
        """;
    assertThat(Found.in(Files.writeString(folder.resolve("t.csv"), table)).games())
        .containsExactly(
            "t.csv:2 e4 e5 [piece-cannot-reach+0]",
            "t.csv:3 e4 [unclosed-comment+0]",
            "t.csv:4 [bad-row+0]",
            "t.csv:5 ",
            "t.csv:6 [bad-row+0]",
            "t.csv:7 f4 f5",
            "t.csv:8 [bad-row+0]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          name,rating/Ana,1650                   ¦ a table with no moves under a heading such as Moves
          Ana,Luis,1. e4 e5/Eva,Gil,1. d4 d5     ¦ a table with no moves under a heading such as Moves
          white,file,game,line,moves/a,b,1,1,e4 e5 ¦ part of a database or a report
          """)
  void aTableThatGivesNoGamesSaysWhy(String table, String cause) throws IOException {
    Found found = Found.in(Files.writeString(folder.resolve("t.csv"), table.replace('/', '\n')));
    assertThat(found.games()).isEmpty();
    assertThat(found.notes()).singleElement().asString().startsWith("cannot read t.csv: " + cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ronda 1, partida\n1.e4 e5, 2.Cf3 Cc6",
        "Moves\tWhite\tBlack\n1.\te4\te5\n2.\tNf3\tNc6",
        "Jugadas\n1.e4 e5 2.Cf3 Cc6"
      })
  void aTypedScoreIsNoTable(String text) throws IOException {
    assertThat(Found.in(Files.writeString(folder.resolve("t.txt"), text)).games())
        .singleElement()
        .asString()
        .endsWith(" e4 e5 Nf3 Nc6");
  }

  @Test
  void aCutTableGivesItsWholeRowsAndNoHalfOne() throws IOException {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("id,moves\n");
    for (int row = 0; row < 20_000; row++) {
      table.append(random.nextLong()).append(",e4 e5 Nf3 Nc6 Bb5\n");
    }
    byte[] packed = Archives.pack("gz", table.toString().getBytes(ISO_8859_1));
    Found found =
        Found.in(Files.write(folder.resolve("t.csv.gz"), Arrays.copyOf(packed, packed.length / 2)));
    assertThat(found.games())
        .hasSizeBetween(9_900, 10_100)
        .allMatch(game -> game.endsWith(" e4 e5 Nf3 Nc6 Bb5"));
    assertThat(found.notes()).containsExactly("cut-off-archive");
  }

  private List<String> games(String table) throws IOException {
    return Found.in(Files.writeString(folder.resolve("t.csv"), table), Long.MAX_VALUE, Found::pgn)
        .games();
  }
}
