package escaque.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.rules.Fen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhaseTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      the start           | OPENING    | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 15       | OPENING
      move sixteen        | OPENING    | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 16       | MIDDLEGAME
      four men at home    | OPENING    | r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/2NPBN2/PPP2PPP/R2Q1RK1 b    | OPENING
      the rooks connected | OPENING    | r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R4RK1 b     | MIDDLEGAME
      eleven pieces       | OPENING    | rnb1kb1r/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w                   | OPENING
      ten pieces          | OPENING    | rnb1kb1r/pppppppp/8/8/8/8/PPPPPPPP/RNB1KB1R w                   | MIDDLEGAME
      pieces go back home | MIDDLEGAME | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w                   | MIDDLEGAME
      seven pieces        | MIDDLEGAME | r1b1k2r/8/8/8/8/8/8/RNB1K2R w                                   | MIDDLEGAME
      six pieces          | OPENING    | r1b1k2r/8/8/8/8/8/8/R1B1K2R w                                   | ENDGAME
      after a promotion   | ENDGAME    | r1b1k2r/8/8/8/8/8/8/RQB1K2R w                                   | ENDGAME
      """)
  void aGameOnlyMovesOn(String why, Phase before, String fen, Phase expected) {
    assertThat(before.at(Fen.parse(fen))).as(why).isEqualTo(expected);
  }
}
