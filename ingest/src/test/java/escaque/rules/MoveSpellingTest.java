package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveSpellingTest {
  /** White can castle both ways, take en passant on d6, promote on b8 and a8, and take on e5. */
  private static final String FEN = "r3k3/1P6/8/2Ppp3/8/1N3N2/8/R3K2R w KQ d6 0 30";

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Nxe5    | Ne5 N:e5 Ne5: N×e5 NXe5 Nf3xe5 Nf3-e5 Nf3–e5 Nfxe5 N3e5 f3e5 f3-e5 f3xe5 nxe5 ♘xe5 ♞xe5
          O-O     | 0-0 o-o O–O 0—0 OO O-0 e1g1 e1h1 Ke1-g1
          O-O-O   | 0-0-0 o-o-o O–O–O OOO e1c1 e1a1
          cxd6    | cd6 c:d6 cxd6e.p. cxd6ep cxd6a.p. c5d6 c5xd6 cxd cd xd6 Pxd6
          b8=Q+   | b8Q b8=Q b8(Q) b8/Q b8=(Q) b8q b7b8q b7-b8=Q+ b8=♕ b8[Q]
          bxa8=N  | ba8N bxa8(N) b7a8n
          Nbd2    | Nb3d2 Nb3-d2 b3d2
          Rxa8+   | Ra8 Rxa8† Raxa8+ R1xa8
          """)
  void everySpellingIsOneMove(String standard, String spellings) {
    Position position = Fen.parse(FEN);
    for (String spelling : spellings.split(" ", -1)) {
      int move = San.parse(position, spelling);
      assertThat(move).as(spelling).isNotEqualTo(Move.NONE);
      assertThat(San.of(San.marked(position, move))).as(spelling).isEqualTo(standard);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nd2", "b8", "b8=K", "c6=Q", "d6", "Kg1", "Xc6", "Ac6", "C6", "c9", "Nf3-e9", "c6c", "0-",
        ""
      })
  void nearMissesAreNoMove(String spelling) {
    assertThat(San.parse(Fen.parse(FEN), spelling)).isEqualTo(Move.NONE);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the king stays where it is    | 4k3/8/8/8/8/8/8/6KR w H -   | O-O   | g1h1 | 4k3/8/8/8/8/8/8/5RK1
          king and rook change places   | 4k3/8/8/8/8/8/8/5KR1 w G -  | O-O   | f1g1 | 4k3/8/8/8/8/8/8/5RK1
          the king goes right, long     | 4k3/8/8/8/8/8/8/RK6 w A -   | O-O-O | b1a1 | 4k3/8/8/8/8/8/8/2KR4
          """)
  void chess960CastlingIsKingToRookInUci(
      String why, String fen, String san, String uci, String after) {
    Position position = Fen.parse(fen);
    int move = San.parse(position, san);
    assertThat(Uci.of(position, move)).as(why).isEqualTo(uci);
    assertThat(Uci.parse(position, uci)).isEqualTo(move);
    position.play(move);
    assertThat(Fen.of(position).split(" ", -1)[0]).isEqualTo(after);
  }
}
