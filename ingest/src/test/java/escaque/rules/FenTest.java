package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import escaque.rules.FenException.Flaw;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the board alone          | 4k3/8/8/8/8/8/8/4K3                    | 4k3/8/8/8/8/8/8/4K3 w - - 0 1
          move number zero         | 4k3/8/8/8/8/8/8/4K3 b - - 3 0          | 4k3/8/8/8/8/8/8/4K3 b - - 3 1
          a careless KQkq          | r3k3/8/8/8/8/8/8/R4RK1 w KQkq -        | r3k3/8/8/8/8/8/8/R4RK1 w q - 0 1
          en passant is possible   | 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9      | 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9
          no pawn can take         | 4k3/8/8/3p4/8/8/8/4K3 w - d6 0 9       | 4k3/8/8/3p4/8/8/8/4K3 w - - 0 9
          the taker is pinned      | 4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 9      | 4k3/8/8/K2pP2r/8/8/8/8 w - - 0 9
          Shredder, outer rooks    | 1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb -   | 1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1
          Shredder, an inner rook  | 4k3/8/8/8/8/8/8/2K2R1R w F -           | 4k3/8/8/8/8/8/8/2K2R1R w F - 0 1
          """)
  void isWrittenInOneForm(String why, String given, String written) {
    assertThat(Fen.of(Fen.parse(given))).as(why).isEqualTo(written);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8/8/8/8/8/8/8 w                        | RANK_COUNT
          4k4/8/8/8/8/8/8/4K3 w                  | RANK_LENGTH
          4k3/8/8/8/8/8/8/4X3 w                  | PIECE_LETTER
          4k3/8/8/8/8/8/8/4K3 x                  | TURN
          4k3/8/8/8/8/8/8/4K3 w Z                | CASTLING
          4k3/8/8/8/8/8/8/4K3 w - e9             | EN_PASSANT
          4k3/8/8/8/8/8/8/4K3 w - - x 1          | COUNTERS
          4k3/8/8/8/8/8/8/3KK3 w                 | WHITE_KINGS
          8/8/8/8/8/8/8/4K3 w                    | BLACK_KINGS
          P3k3/8/8/8/8/8/8/4K3 w                 | PAWN_ON_BACK_RANK
          4k3/8/8/8/8/QQ6/PPPPPPPP/4K3 w         | TOO_MANY_PIECES
          4k3/4R3/8/8/8/8/8/4K3 w                | OPPONENT_IN_CHECK
          8/8/8/8/8/8/8/3kK3 w                   | OPPONENT_IN_CHECK
          R3k3/8/5N2/8/B7/8/8/4K3 b              | TOO_MANY_CHECKERS
          """)
  void saysWhatIsWrong(String fen, Flaw flaw) {
    assertThat(catchThrowableOfType(FenException.class, () -> Fen.parse(fen)).flaw())
        .isEqualTo(flaw);
  }

  @Property(tries = 3000, seed = "1")
  boolean aSpoiltFenIsRefusedOrReadsBack(
      @ForAll @IntRange(max = 60) int place, @ForAll @IntRange(min = 32, max = 126) int character) {
    StringBuilder fen =
        new StringBuilder("r3k2r/pp1n1ppp/8/2pP4/8/2N5/PPP2PPP/R3K2R w KQkq c6 0 12      ");
    fen.setCharAt(place, (char) character);
    try {
      Position position = Fen.parse(fen.toString());
      return Fen.parseChess960(Fen.of(position)).hash() == position.hash();
    } catch (FenException e) {
      return !e.flaw().description().isEmpty();
    }
  }
}
