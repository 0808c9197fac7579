package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.score.GameDate;
import escaque.pgn.write.PgnWriter;
import escaque.problem.Status;
import escaque.rules.Notation;
import escaque.testing.TestFiles;
import escaque.text.Language;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where games start and end, and what is no game. {@code ¶} ends a line. */
class LayoutTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          two games on one line         | [White "A"] 1. e4 1-0 [White "B"] 1. d4 0-1                   | A: e4; B: d4
          tags alone, then a game       | [White "A"]¶¶[White "B"]¶¶1. d4 *                             | A:; B: d4
          the next starts with a new tag | [White "A"]¶¶[Event "E"]¶[White "B"]¶1. d4 *                 | A:; B: d4
          a title after tags alone      | [White "A"]¶¶Round two¶¶[White "B"]¶1. d4 *                   | A:; B: d4
          a title between games         | [White "A"]¶1. e4 *¶¶2nd round, e4 games¶-----¶[White "B"]¶1. d4 * | A: e4; B: d4
          a title after no result       | [White "A"]¶1. e4¶¶Round two¶¶[White "B"]¶1. d4 *             | A: e4 <missing-result>; B: d4
          a numbered title              | 1. Ronda final¶¶1. e4 e5 *                                    | e4 e5
          a title on the score's line   | Ejemplo: 1.e4 e5 2.Cf3                                        | e4 e5 Nf3
          a result glued on             | [White "A"]¶1. e4 e52. Nf31-0                                 | A: e4 e5 Nf3
          a result in brackets          | 1. e4 e5 (1-0)¶1. d4 d5 1:0                                   | e4 e5; d4 d5
          results spelled out           | 1. e4 ½ - ½¶1. d4 1/2¶1. c4 0.5-0.5¶1. f4 0 – 1               | e4; d4; c4; f4
          a double forfeit              | [White "A"]¶[Result "0-0"]¶¶0-0¶¶[White "B"]¶1. d4 *          | A:; B: d4
          a result said twice           | [White "A"]¶1. e4 1-0 1-0¶[White "B"]¶*                       | A: e4; B:
          a quoted game's result        | 1. e4 (1. d4 d5 1-0) e5 *                                     | e4 e5
          remarks with no braces        | [White "A"]¶1. e4 e5 2. Qh5 Black resigns 1-0                 | A: e4 e5 Qh5
          a book's paragraphs           | 1.e4 e5¶¶La idea de e5 es abrir paso.¶¶2.Cf3 Cc6              | e4 e5 Nf3 Nc6
          prose that opens as a remark  | 1.e4 e5¶¶Las blancas atacan el punto f7.¶¶2.Cf3 Cc6            | e4 e5 Nf3 Nc6
          prose after a whole remark    | 1.e4 e5¶White wins. Better was 1...c5.¶2.Nf3                  | e4 e5 Nf3
          prose with an opening mark    | 1.e4 e5¶¡Una celada! Era mejor 1...c5.¶2.Cf3                  | e4 e5 Nf3
          prose with an accent first    | 1.e4 e5¶Él prefería 1...c5.¶2.Cf3                             | e4 e5 Nf3
          a remark before more moves    | 1.e4 f5 2.Dh5¶jaque, 2...g6                                   | e4 f5 Qh5+ g6
          prose that fills a gap        | 1.e4 e5¶Y ahora 2.Cf3 Cc6¶3.Ab5 1-0                           | e4 e5 Nf3 Nc6 Bb5
          prose with another next move  | 1.e4 e5¶White should play 2.f4 here.¶2.Nf3                    | e4 e5 Nf3
          the next move in last prose   | 1.e4 e5 2.Cf3¶Ahora 2...Cc6 3.Ab5 1-0¶¶Otra¶1.d4              | e4 e5 Nf3 <move-in-prose>; d4
          the same, before the result   | 1.e4 e5¶Abandonan, pues sigue 2.Cf3.¶1-0                      | e4 e5 <move-in-prose>
          a few replies, each titled    | 1.e4¶Siciliana: 1...c5¶Francesa: 1...e6¶Pirc: 1...d6¶1...e5   | e4 e5
          the next score after a title  | 1.e4 e5¶Ejemplo: 1.d4 d5 2.c4                                 | e4 e5; d4 d5 c4
          bare scores with no results   | 1. e4 e5¶1. d4 d5¶1 c4 c5                                     | e4 e5; d4 d5; c4 c5
          a move on each line           | 1. e4¶1... e5¶2. Nf3                                          | e4 e5 Nf3
          a table with brackets         | 1) e4 e5¶2) Nf3 Nc6                                           | e4 e5 Nf3 Nc6
          a table with dashes           | 1.- e4 - e5¶2.- Cf3 - Cc6                                     | e4 e5 Nf3 Nc6
          Black's moves with one dot    | 1. e4 1. e5 2. Nf3 2. Nc6 *                                   | e4 e5 Nf3 Nc6
          spaced dots                   | 1. e4 {!} 1. ... e5 2 . Nf3 2. . . Nc6 *                      | e4 e5 Nf3 Nc6
          one slip in the numbers       | 1. e4 e5 7. Nf3 Nc6 3. Bb5 *                                  | e4 e5 Nf3 Nc6 Bb5
          a FEN numbered its own way    | [FEN "4k3/8/8/8/8/8/8/R3K3 b"]¶40... Kd7 41. Ra7+ *           | Kd7 Ra7+
          a comment opens a bare score  | {Intro} 1. e4 *                                               | e4
          no numbers, with comments     | b3 {good?} e5 *                                               | b3 e5
          a pair of braces in a comment | 1. e4 {a {b} c} e5 *                                          | e4 e5
          a header quoted in a comment  | [White "A"]¶1. e4 {See¶¶[Event "X"]¶[White "Q"]¶¶1. d4} e5 *  | A: e4 e5
          curly quotes                  | [White “A”]¶[Black “B”]¶1. e4 *                               | A: e4
          no quotes                     | [White Ana Paz]¶1. e4 *                                       | Ana Paz: e4
          no closing bracket            | [White "A"¶[Black "B"]¶1. e4 *                                | A: e4
          a backslash at the end        | [White "A\\"]¶1. e4 *                                         | A\\: e4
          a wrapped value               | [White "Ana¶Paz"]¶1. e4 *                                     | Ana Paz: e4
          stray text among tags         | [Event "E"]¶11 ℃¶[White "A"]¶1. e4 *                          | A: e4
          words after a tag             | [Event "E"] copied from a book¶[White "A"]¶¶1. e4 *          | A: e4
          a lone result among games     | [Event "E"]¶*¶[White "A"]¶1. e4 *                             | ; A: e4
          an escape line among tags     | [Event "E"]¶%note¶[White "A"]¶1. e4 *                         | A: e4
          a cut in a move, joined on    | [White "A"]¶1. e4 e5 2. N[Event "E"]¶[White "B"]¶1. d4 *      | A: e4 e5 <truncated-game>; B: d4
          a cut in a tag, joined on     | [Event "D"]¶[White "A[Event "E"]¶[White "B"]¶1. d4 *          | <truncated-game>; B: d4
          a cut in a comment, joined on | [White "A"]¶1. e4 {a[White "B"]¶[Black "C"]¶1. d4 {b} *       | A: e4 <unclosed-comment>; B: d4
          a bare score's open comment   | 1. e4 {a e5 *¶¶A - B [A40]¶1. d4 *                            | e4 <unclosed-comment>; A: d4
          a bare score's open variation | 1. e4 (1. c4 e5 *¶¶1. d4 *                                    | e4 <unclosed-variation>; d4
          the same, with no result      | 1. e4 (1. c4 e5¶¶Otra partida¶¶1. d4 *                        | e4 <unclosed-variation>; d4
          a lost closing brace          | [White "A"]¶1. e4 {a e5 2. Nf3 {b} Nc6 3. Bb5 *               | A: e4 <unclosed-comment>
          a space after the letter      | 1. N f3 N f6 2. e3 e6 3. B e2 *                               | Nf3 Nf6 e3 e6 Be2
          a knight or a novelty         | 1. e4 N f6 *                                                  | e4 <unreadable-move>
          spaces around a dash          | 1. e2 - e4 e7 - e5¶2. Ng1 - f3¶Nb8 – c6                       | e4 e5 Nf3 Nc6
          spaces around a capture       | 1. e4 d5 2. e x d5 Q x d5 3. Nf3 Qd5 : f3 4. gx f3            | e4 d5 exd5 Qxd5 Nf3 Qxf3 gxf3
          spaces in the rarer moves     | [FEN "4k3/P7/8/8/8/8/8/4K2R w K"] 1. O - O Kd7 2. a8 = Q *    | O-O Kd7 a8=Q
          a dash before a pawn's move   | 1. Cf3 - d5¶2. d4 - e6                                        | Nf3 d5 d4 e6
          Kt, and words for the marks   | 1. e4 f6 2. Ktc3 g5 3. Qh5matt                                | e4 f6 Nc3 g5 Qh5#
          invisible characters          | [White "\u200eA"]¶1. \u200ee4 e5\u200f 2. ♘\ufe0ef3 N\u00adc6 * | A: e4 e5 Nf3 Nc6
          times in brackets             | 1. e4 (0:03) e5 [1:02:03.5] 2. Nf3 (12s) Nc6 (7) (1:0)        | e4 e5 Nf3 Nc6
          ICCF's numbers                | 1. 5254 5755¶2. 7163 2836 3. 6125 7866 4. 5171                | e4 e5 Nf3 Nc6 Bb5 Nf6 O-O
          a promotion in numbers        | [FEN "7k/P7/8/8/8/8/8/4K3 w"] 1. 17182 *                      | a8=R+
          a quoted mail                 | See:¶> > [White "A"]¶> > [Black "B"]¶> >¶> > 1. e4 e5¶> > 2. Nf3 *¶>¶>1. d4¶>d5 | A: e4 e5 Nf3; d4 d5
          forfeits                      | [White "A"]¶[Result "-/-"]¶-/-¶¶[White "B"]¶+:-¶[White "C"]¶[Result "+/-"]¶1. e4 +/- | A:; B:; C: e4
          a game on each line           | e4 e5 Nf3 Nc6¶e4 c5¶d4 d5 c4 e6 Nc3¶¶Otra¶Cf3 Cf6 g3 g6       | e4 e5 Nf3 Nc6; e4 c5; d4 d5 c4 e6 Nc3; Nf3 Nf6 g3 g6
          one game, wrapped             | e4 e5 Nf3 Nc6¶Bb5 a6 Ba4 h6¶d4 d5                               | e4 e5 Nf3 Nc6 Bb5 a6 Ba4 h6 d4 d5
          a table with no numbers       | e4 e5¶Nf3 Nc6¶e4 d5                                           | e4 e5 Nf3 Nc6 <piece-cannot-reach>
          a board's squares             | a8 b8 c8 d8 e8 f8 g8 h8¶7 a7 b7 c7 d7 e7 f7 g7 h7¶1. e4       | e4
          two tables side by side       | 1. e4 e5    1. d4 d5¶2. Nf3 Nc6   2. c4 e6¶             3. Nc3¶¶1. f4 | e4 e5 Nf3 Nc6; d4 d5 c4 e6 Nc3; f4
          prose wrapped before a move   | 1.e4 e5¶Era más agudo jugar¶2.f4, el gambito, o¶2.Cc3.¶2.Cf3 Cc6 | e4 e5 Nf3 Nc6
          the same with no number       | 1.e4 e5 2.Cf3¶El caballo ataca¶e5 y prepara el enroque.¶2...Cc6 | e4 e5 Nf3 Nc6
          the same at the end           | 1.e4 e5 2.Cf3 Cc6¶Se evita la defensa¶2...Cf6 de los rusos.   | e4 e5 Nf3 Nc6
          the same after the result     | 1.e4 e5 1-0¶Se evita la defensa¶2...Cf6 de los rusos.         | e4 e5
          commentary with anything in it | 1. P-K4 P-K4¶¶[Illustration]¶¶Or 2.¶P-KB4 (PxP; 3. Kt-¶KB3.¶8 #R #K¶¶2. Kt-KB3 | e4 e5 Nf3
          analysis after resigning      | 1. P-K4 Resigns.¶¶{163} If 1...P-K4, then¶Q-R5 (see¶¶1. P-Q4 | e4; d4
          spaced castling after prose   | 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5¶¶Or else¶d3.¶¶4. O - O  O - O  | e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O
          a sentence starts with a move | 1.e4 e5¶¶2.f4 would be bolder.¶¶2.Nf3                         | e4 e5 Nf3
          a sentence runs into the score | 1.e4 e5¶Y la partida sigue con¶2.Cf3 Cc6¶3.Ab5               | e4 e5 Nf3 Nc6 Bb5
          a heading is no commentary    | 1. e4 e5¶¶Adams - Baker¶1. d4 d5¶¶2. c4 e6                    | e4 e5; Adams: d4 d5 c4 e6
          a mistyped first move         | 1. e9 e5 2. Nf3 Nc6 1-0¶¶1. d4 d5 1-0                         | <unreadable-move>; d4 d5
          a line comment between games  | ; e4 e5 games¶[White "A"]¶1. e4 *                             | A: e4
          numbers with a leading zero   | 01. e4 e5 02. Nf3 1-0¶[White "A"]¶01. d4 d5¶02. c4 *          | e4 e5 Nf3; A: d4 d5 c4
          a short capture before words  | 1. e4 d5 2. ed Black resigns                                  | e4 d5 exd5
          ICCF's number alone on a line | 1. 5254 5755 2. 7163¶2836                                     | e4 e5 Nf3 Nc6
          both columns numbered         | 1. e4    1. e5¶2. Nf3    2. Nc6                               | e4 e5 Nf3 Nc6
          an address is no drop         | [White "A"]¶1. e4 e5 me@club.org 1-0                          | A: e4 e5 <unreadable-move>
          a novelty joined to its move  | [White "A"]¶1. e4TN e5N *                                     | A: e4 e5
          a letter of no language       | [White "A"]¶1. e4 e5 2.¶Xf3¶*                                 | A: e4 e5 <unreadable-move>
          """)
  void gamesAreFound(String why, String pgn, String expected) {
    assertThat(Reading.summaries(pgn)).as(why).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n", "\r\r\n"})
  void wrappedTextReadsAlikeWithAnyLineEnd(String lineEnd) {
    String pgn =
        "[White \"Ana¶Paz\"]¶1. d4 *¶¶1.e4 e5 1-0¶Se evita la defensa¶2...Cf6 de los rusos.";
    assertThat(Reading.summaries(pgn.replace("¶", lineEnd))).isEqualTo("Ana Paz: d4; e4 e5");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. e4! e5?! 2. Nf3!?! Nc6 $14 *          | 1. e4 $1 e5 $6 2. Nf3 $5 Nc6 $14 *
          1. e4± e5 =/+ 2. Nf3+- Nc6∞ 3. Bb5N *    | 1. e4 $16 e5 $15 2. Nf3 $18 Nc6 $13 3. Bb5 $146 *
          1. e4 f5 2. Qh5++- g6 (!) *              | 1. e4 f5 2. Qh5+ $18 g6 $1 *
          1. e4 ; the best¶e5 (1... -- 2. d4) *    | 1. e4 { the best } 1... e5 ( 1... -- 2. d4 ) *
          1.e4 e5¶Negras abandonan por tiempo 1-0  | 1. e4 e5 { Negras abandonan por tiempo } 1-0
          1.e4 e5¶Ana contra Luis 1-0¶1.d4         | 1. e4 e5 *
          1. e4 1-0 {White claims a win}           | 1. e4 { White claims a win } 1-0
          """)
  void annotationsAreKept(String pgn, String standard) {
    Game game = new GameReader(ReadOptions.DEFAULT).readFirst(Reading.bytes(pgn));
    Utf8Buffer out = new Utf8Buffer();
    PgnWriter writer = new PgnWriter(out, Notation.ENGLISH);
    writer.movetext(game);
    writer.result(game.result());
    assertThat(game.problems()).isEmpty();
    assertThat(out.toString().strip()).isEqualTo(standard);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2019.03.24          | 20190324
          2019-3-4            | 20190304
          2019/03/24 18:00    | 20190324
          20190324            | 20190324
          24.03.2019          | 20190324
          04.03.2019          | 20190304
          24/03/2019          | 20190324
          03/24/2019          | 20190324
          04/03/2019          | 20190000
          24 de marzo de 2019 | 20190324
          March 4, 2019       | 20190304
          03/2019             | 20190300
          2019.03.??          | 20190300
          2019.02.30          | 20190200
          2019                | 20190000
          ????.03.24          | 0
          yesterday           | 0
          12. März 2019       | 20190312
          12 Maerz 2019       | 20190312
          1er août 2019       | 20190801
          3 maggio 2019       | 20190503
          5 października 2019 | 20191005
          5. července 2019    | 20190705
          12 марта 2019       | 20190312
          7. marraskuuta 2019 | 20191107
          mar, 4 feb 2020     | 20200204
          12.III.2019         | 20190312
          12 Brumaire 2019    | 20190000
          2019/20             | 20190000
          """)
  void datesAreReadAsFarAsTheyAreSure(String text, int expected) {
    assertThat(GameDate.parse(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "+:-, 1-0",
    "-:+, 0-1",
    "+/-, 1-0",
    "- - +, 0-1",
    "1F-0F, 1-0",
    "1-0 ff, 1-0",
    "-:-, *"
  })
  void aForfeitGoesToThePlayerWhoCame(String written, String marker) {
    Game game = GameReader.readFirst("[Result \"%s\"]\n\n%1$s\n".formatted(written));
    assertThat(game.problems()).isEmpty();
    assertThat(game.result().marker()).isEqualTo(marker);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p>[Event \"E\"]<br />¶[White \"A\"]</p>¶<p>1. e4 e5 1-0</p>",
        "<p>1. e4 e5</p>",
        "<pre>¶[Event &quot;E&quot;]¶1. e4 *",
        "1. e4&nbsp;e5 *"
      })
  void htmlIsNamedAsTheCause(String page) {
    Game game = GameReader.readFirst(page.replace('¶', '\n'));
    assertThat(game.problems().get(0).message(Language.EN)).contains("HTML");
  }

  @Test
  void thePrimerGivesItsGamesAndItsMisprints() throws IOException {
    byte[] primer = Files.readAllBytes(TestFiles.shared("primer/primer-es.txt"));
    List<String> games =
        Reading.each(
            primer,
            ReadOptions.DEFAULT,
            game -> game.line() + (game.status() == Status.VALID ? "" : "!") + '/' + game.plies());
    assertThat(String.join(" ", games))
        .isEqualTo(
            "157!/5 161/10 162/6 168/28 237/7 246/4 254/13 262/5 270!/0 279/29 283/33 287/35 291/31 295/29 299/30");
  }
}
