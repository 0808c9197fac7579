package escaque.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.Puzzle;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateSolverTest {
  private final MateSolver solver = new MateSolver();

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          back rank           | 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1          | 1 | Ra8#
          two ways            | 6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1         | 1 | Ra8# Rb8#
          under-promotion     | 6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1          | 1 | f8=N#
          castling            | 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1       | 1 | O-O# Rf1#
          Philidor's legacy   | 4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1       | 2 | Qg8+
          zugzwang            | kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1          | 2 | Ra6
          not stalemate       | 8/k1P5/2K5/8/8/8/8/8 w - - 0 1             | 2 | c8=R
          in three            | 4r1k1/5Npp/8/3Q4/8/8/6PP/7K w - - 0 1      | 3 | Nh6+
          no mate             | 4k3/8/8/8/8/8/8/R3K3 w - - 0 1             | 0 |
          """)
  void findsTheShortestMateAndEveryKey(String name, String fen, int moves, String keys) {
    Position position = Fen.parse(fen);
    assertThat(solver.shortest(position, 3)).isEqualTo(moves);
    assertThat(
            Arrays.stream(solver.keys(position, moves == 0 ? 3 : moves))
                .mapToObj(key -> San.of(San.marked(position, key))))
        .containsExactlyInAnyOrder(keys == null ? new String[0] : keys.split(" "));
  }

  @Test
  void theCandidatesHoldEveryCheckOfRandomGames() {
    Random random = new Random(1);
    int[] candidates = new int[Moves.MAX_LEGAL];
    Set<String> kinds = new TreeSet<>();
    for (int game = 0; game < 1500; game++) {
      Position position =
          game % 2 == 0
              ? Position.initial()
              : Fen.parse("r3k2r/p1p3p1/8/1P1P1p1P/p1p1P1p1/8/1P1P3P/R3K2R w KQkq - 0 1");
      for (int ply = 0; ply < (game % 2 == 0 ? 100 : 30) && Moves.anyLegal(position); ply++) {
        int[] legal = Moves.legal(position);
        Set<Integer> listed = new HashSet<>();
        Arrays.stream(candidates, 0, Checks.candidates(position, candidates)).forEach(listed::add);
        for (int move : legal) {
          boolean isListed = listed.remove(move);
          if (Solution.after(position, move).isCheck()) {
            assertThat(isListed).as(() -> Fen.of(position) + " " + San.of(move)).isTrue();
            kinds.add(
                Move.isCastling(move)
                    ? "castling"
                    : Move.isEnPassant(move)
                        ? "en passant"
                        : Move.isSpecial(move)
                            ? "promotion"
                            : Move.role(move) == Role.KING ? "king" : "plain");
          }
        }
        assertThat(listed).isEmpty();
        position.play(legal[random.nextInt(legal.length)]);
      }
    }
    assertThat(kinds).containsExactly("castling", "en passant", "king", "plain", "promotion");
  }

  @Test
  void aSolutionAnswersEachDefenceThatNeedsIt() {
    Position position = Fen.parse("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    Solution solution = Solution.of(solver, position, San.parse(position, "Ra6"), List.of());
    assertThat(solution.mainLine()).map(San::of).containsExactly("Ra6", "bxa6", "b7#");
    assertThat(solution.variations()).hasSize(1);
    assertThat(solution.variations().get(0)).map(San::of).endsWith("Rxa7#");
  }

  @Test
  void aGameGivesItsMatesWhetherPlayedOrMissed() {
    Game game =
        GameReader.readFirst(
            "[FEN \"4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1\"]\n\n1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 *");
    int[] moves = IntStream.range(0, game.plies()).map(game::move).toArray();
    GameMates mates = new GameMates(solver);
    assertThat(mates.in(game.start(), moves, moves.length, 3, 3))
        .map(chance -> chance.ply() + " " + chance.moves() + " " + chance.fate())
        .containsExactly("0 2 MISSED", "2 3 PLAYED", "4 2 PLAYED", "6 1 UNPLAYED");
    assertThat(mates.in(game.start(), moves, moves.length, 1, 3))
        .map(GameMates.Chance::ply)
        .containsExactly(2, 4, 6);
  }

  @Test
  @Tag("slow")
  void findsTheFirstMoveOfEveryLichessPuzzle() {
    int solved = 0;
    for (Puzzle puzzle : Puzzle.all()) {
      for (int moves = 1; moves <= MateSolver.MAX_MOVES; moves++) {
        if (puzzle.themes().contains("mateIn" + moves)) {
          Game game = puzzle.game();
          Position position = game.positionAfter(1);
          assertThat(solver.shortest(position, MateSolver.MAX_MOVES))
              .as(puzzle.id())
              .isEqualTo(moves);
          assertThat(Arrays.stream(solver.keys(position, moves)).boxed())
              .as(puzzle.id())
              .anyMatch(key -> Solution.isSame(key, game.move(1)));
          solved++;
        }
      }
    }
    assertThat(solved).isEqualTo(15_711);
  }
}
