package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.scan.BytesSource;
import escaque.problem.Code;
import escaque.problem.Problem;
import escaque.testing.TestFiles;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said about bad scores. {@code ¶} ends a line. */
class ProblemsTest {
  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. O-O Nd4      | the knight on c6 is pinned to the king by the bishop on b5 | el caballo de c6 está clavado contra su rey por el alfil de b5
          1. e4 b6 2. g3 Ba6 3. Bg2 e6 4. Nf3 d6 5. O-O | the king would cross f1, which the bishop on a6 attacks    | el rey pasaría por f1, casilla atacada por el alfil de a6
          [FEN "k7/8/8/8/8/8/8/4K2R w K"] Kf1 Ka7 Ke1 Ka8 O-O | White has lost the right to castle | las blancas ya no pueden enrocar
          [FEN "k5r1/8/8/8/8/8/8/4K2R w K"] O-O         | the king would land on g1, which the rook on g8 attacks    | el rey quedaría en g1
          1. e4 e5 2. O-O                               | the bishop on f1 is in the way                             | el alfil de f1 está en medio
          1. e4 f5 2. Qh5+ a6                           | it does not answer the check from the queen on h5          | el rey sigue en jaque por la dama de h5
          1. e4 e5 2. Qh5 Ke7 3. Qf5 Ke6                | on e6 the king would be in check from the queen on f5      | en e6 el rey quedaría atacado por la dama de f5
          1. Ra3                                        | the rook on a1 is blocked by the pawn on a2                | la torre de a1 está bloqueada por el peón de a2
          1. e4 e5 2. e5                                | the pawn on e4 is blocked by the pawn on e5                | el peón de e4 está bloqueado por el peón de e5
          1. e4 e6 2. exd5                              | there is nothing to capture on d5                          | no hay nada que capturar en d5
          1. Ncd2                                       | White has no knight on the c-file                          | las blancas no tienen ningún caballo en la columna c
          1. e3e4                                       | White has no piece on e3                                   | las blancas no tienen ninguna pieza en e3
          [FEN "k7/4P3/8/8/8/8/8/4K3"] e8               | must become a queen, rook, bishop or knight                | debe cambiarse por dama
          [FEN "4k3/8/8/K2pP2r/8/8/8/8 w - d6"] exd6    | the pawn on e5 is pinned to the king by the rook on h5     | el peón de e5 está clavado
          """)
  void anIllegalMoveIsExplainedInChessTerms(String pgn, String english, String spanish) {
    Problem problem = GameReader.readFirst(pgn + " *").problems().get(0);
    assertThat(problem.message(Language.EN)).contains(english);
    assertThat(problem.message(Language.ES)).contains(spanish);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Black's move is lost, and Black could make White's | 1. e4 d5 2. Nc3 3. d4 *       | e4 d5 Nc3 <missing-half-move>
          White's move is lost            | 1. e4 e5 2. Nc6 3. Bb5 a6 *                      | e4 e5 <missing-half-move>
          White's move is lost, with dots | 1. e4 e5 2... Nc6 3. Bb5 *                       | e4 e5 <missing-half-move>
          a half-move is doubled          | 1. e4 e5 2. Nf3 Nf3 Nc6 3. Bb5 *                 | e4 e5 Nf3 <repeated-move>
          a whole move is doubled         | 1. e4 e5 2. Nf3 Nc6 2. Nf3 Nc6 3. Bb5 *          | e4 e5 Nf3 Nc6 <repeated-move>
          a gap that later shows          | 1. e4 e5 3. Bb5 a6 4. Nxe5 Nxe5 *                | e4 e5 <skipped-moves>
          a gap that never shows          | 1. e4 e5 3. Nf3 Nc6 4. Bb5 *                     | e4 e5 Nf3 Nc6 Bb5 <wrong-move-number>
          every half-move is numbered     | 1. e4 2. e5 3. Nf3 4. Nc6 5. Bb5 6. a6 *         | e4 e5 Nf3 Nc6 Bb5 a6 <wrong-move-number>
          a fragment                      | 23. Rxd7 Qxd7 24. Qe2 1-0                        | <skipped-moves>
          a drop with no Variant tag      | 1. e4 d5 2. exd5 Qxd5 3. P@e4 *                  | <unsupported-variant>
          the file ends in castling long  | [Event "E"]¶1. d4 d5 2. Nc3 a6 3. Bf4 b6 4. Qd2 c6 5. O-O | d4 d5 Nc3 a6 Bf4 b6 Qd2 c6 <truncated-game>
          the file ends after a number    | [Event "E"]¶1. e4 e5 2.                          | e4 e5 <truncated-game>
          a double check is marked ++     | 1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4 9. Qd8+ Kxd8 10. Bg5++ * | e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+
          a mate is marked +              | 1. f3 e5 2. g4 Qh4+ 0-1                          | f3 e5 g4 Qh4#
          a single check is marked ++     | 1. e4 f5 2. Qh5++ *                              | e4 f5 Qh5+ <false-mate-mark>
          a side line fails, the game not | 1. e4 (1. e5 (1. d4) d5) e5 (1... c5 2. Zz) *    | e4 e5 <illegal-move-in-variation> <illegal-move-in-variation>
          """)
  void theFirstCauseIsBlamed(String why, String pgn, String expected) {
    assertThat(Reading.summaries(pgn)).as(why).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"10", "13", "13 10", "13 13 10"})
  void placesCountLinesAndCharacters(String lineEnd) {
    StringBuilder end = new StringBuilder();
    Arrays.stream(lineEnd.split(" ", -1))
        .forEach(code -> end.append((char) Integer.parseInt(code)));
    String pgn = "Título¶¶[White \"A\"]¶¶1. e4 {dos¶líneas} e5 2. Ke3 *".replace("¶", end);
    Game game = GameReader.readFirst(pgn);
    Problem problem = game.problems().get(0);
    assertThat(List.of(game.line(), game.line() + problem.linesIn())).containsExactly(3L, 6L);
    assertThat(List.of(problem.column(), problem.ply())).containsExactly(15, 3);
  }

  /** The table in the docs has a row for each code: code, status, example and message. */
  @Test
  void theDocsShowEveryCodeTruly() throws IOException {
    List<String> codes = new ArrayList<>();
    for (String line : Files.readAllLines(TestFiles.project("docs/problems.md"))) {
      String[] cells = line.split(" ?\\| ?", -1);
      if (line.startsWith("| `")) {
        codes.add(cells[1].replace("`", ""));
        if (cells[3].startsWith("`")) {
          Game game = GameReader.readFirst(cells[3].replace("`", ""));
          Problem problem = game.problems().get(0);
          assertThat(
                  List.of(
                      '`' + problem.code().id() + '`',
                      game.status().id(),
                      problem.message(Language.EN)))
              .containsExactly(cells[1], cells[2], cells[4]);
        }
      }
    }
    assertThat(codes).containsAll(Arrays.stream(Code.values()).map(Code::id).toList());
  }

  @Test
  void aRowHasOneLineNumberAndMayBeRefusedWhole() {
    byte[] text = Reading.bytes("[White \"A\"]¶¶1. e4 * 1. Ke2 *¶");
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    reader.openRow(new BytesSource(text), 7);
    reader.scan();
    reader.refuseRow(new Phrase("too few cells", "faltan celdas"), null);
    reader.replay();
    Game game = reader.game();
    assertThat(Reading.summary(game)).isEqualTo("A: <bad-row>");
    assertThat(game.line() + game.problems().get(0).linesIn()).isEqualTo(7);
    assertThat(game.originalBytes()).isEqualTo(text);
    assertThat(reader.next()).isFalse();
  }
}
