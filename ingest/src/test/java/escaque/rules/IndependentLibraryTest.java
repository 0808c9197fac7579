package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.notation.NotationType;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays seeded random games beside another library, and tries every move that it forbids. */
class IndependentLibraryTest {
  private static final int MAX_PLIES = 160;

  static IntStream seeds() {
    return IntStream.range(0, 25);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void randomGamesAgreeMoveForMove(int seed) {
    Random random = new Random(seed);
    ChessGame oracle = new ChessGame();
    Position position = Position.initial();
    for (int ply = 0; ply < MAX_PLIES; ply++) {
      Map<String, String> sanByUci = new TreeMap<>();
      for (var move : oracle.getLegalMoves()) {
        sanByUci.put(
            oracle.getNotation(NotationType.UCI, move), oracle.getNotation(NotationType.SAN, move));
      }
      assertThat(everyMoveThatResolves(position)).as(Fen.of(position)).isEqualTo(sanByUci);
      assertThat(Moves.legal(position)).hasSize(sanByUci.size());
      assertThat(position.isCheck()).isEqualTo(oracle.isKingAttacked());
      assertThat(withoutEnPassant(Fen.of(position))).isEqualTo(withoutEnPassant(oracle.getFen()));
      if (sanByUci.isEmpty()) {
        return;
      }
      String uci = List.copyOf(sanByUci.keySet()).get(random.nextInt(sanByUci.size()));
      assertThat(San.parse(position, sanByUci.get(uci))).isEqualTo(Uci.parse(position, uci));
      position.play(Uci.parse(position, uci));
      oracle.playMove(NotationType.UCI, uci);
    }
  }

  /** Asks the resolver about each of our pieces to each square, with every promotion. */
  private static Map<String, String> everyMoveThatResolves(Position position) {
    Map<String, String> sanByUci = new TreeMap<>();
    for (long rest = position.ours(); rest != 0; rest = Squares.withoutFirst(rest)) {
      int from = Squares.first(rest);
      for (int to = 0; to < 64; to++) {
        for (int promotion = Role.NONE; promotion <= Role.KING; promotion++) {
          int move = Moves.find(position, position.roleAt(from), Squares.of(from), to, promotion);
          put(sanByUci, position, move);
        }
      }
    }
    put(sanByUci, position, San.parse(position, "O-O"));
    put(sanByUci, position, San.parse(position, "O-O-O"));
    return sanByUci;
  }

  private static void put(Map<String, String> sanByUci, Position position, int move) {
    if (move != Move.NONE) {
      sanByUci.put(Uci.of(position, move), San.of(San.marked(position, move)));
    }
  }

  /** The other library names the square after every double step. */
  private static String withoutEnPassant(String fen) {
    return fen.replaceFirst(" [a-h][36] ", " - ");
  }
}
