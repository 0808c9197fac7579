package escaque.analysis.search;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.Material;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a random game shows is found in it, at the ply that a plain walk through its FENs gives.
 * Random play is rich in promotions, castling and men that come back, which tempt a search to give
 * up too soon.
 */
class RulingOutTest {
  private static final int PLIES = 200;
  private static final List<String> STARTS =
      List.of(
          Fen.INITIAL,
          "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 20",
          "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 b KQkq - 0 9");

  private final List<Position> positions = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private final SearchedGame game = new SearchedGame();

  static IntStream seeds() {
    return IntStream.range(0, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nothingThatAGameShowsIsRuledOut(int seed) {
    Random random = new Random(seed);
    play(STARTS.get(seed % STARTS.size()), random);
    List<String> squares = positions.stream().map(RulingOutTest::squares).toList();
    List<String> epds = positions.stream().map(Fen::epd).toList();
    List<String> materials = positions.stream().map(Material::of).toList();
    for (int ply = 0; ply < positions.size(); ply++) {
      assertThat(plyOf(PositionSearch.of(Fen.of(positions.get(ply)))))
          .isEqualTo(epds.indexOf(epds.get(ply)));

      String some = someMen(squares.get(ply), random);
      assertThat(plyOf(PatternSearch.of(board(some))))
          .as(board(some))
          .isEqualTo(first(squares, some));

      for (String men : List.of(materials.get(ply), materials.get(ply).replaceAll("P+", "P*"))) {
        String[] sides = men.split("v", -1);
        assertThat(plyOf(MaterialSearch.of(men)))
            .as(men)
            .isEqualTo(first(materials, men + '|' + sides[1] + 'v' + sides[0]));
      }
      if (ply + 3 <= words.size()) {
        assertThat(plyOf(MoveSearch.of(String.join(" ", words.subList(ply, ply + 3)))))
            .isBetween(1, ply + 1);
      }
    }
  }

  private void play(String start, Random random) {
    Position position = Fen.parseChess960(start);
    positions.add(position.copy());
    for (int[] legal = Moves.legal(position);
        legal.length > 0 && words.size() < PLIES;
        legal = Moves.legal(position)) {
      int move =
          Arrays.stream(legal)
              .filter(each -> Move.isSpecial(each) && random.nextInt(4) == 0)
              .findFirst()
              .orElse(legal[random.nextInt(legal.length)]);
      words.add(San.of(San.marked(position, move)));
      position.play(move);
      positions.add(position.copy());
    }
    game.open(start, String.join(" ", words), Material.of(position));
  }

  private int plyOf(Search search) {
    Match match = search.find(game);
    return match == null ? -1 : match.ply();
  }

  private static int first(List<String> texts, String regex) {
    Pattern pattern = Pattern.compile(regex);
    return IntStream.range(0, texts.size())
        .filter(ply -> pattern.matcher(texts.get(ply)).matches())
        .findFirst()
        .orElseThrow();
  }

  /** A board with a 1 for each empty square. */
  private static String squares(Position position) {
    return Pattern.compile("\\d")
        .matcher(Fen.of(position).split(" ", -1)[0])
        .replaceAll(gap -> "1".repeat(Integer.parseInt(gap.group())));
  }

  /** White's king and a few other men, with a dot for every other square. */
  private static String someMen(String squares, Random random) {
    return Pattern.compile("[^/K]")
        .matcher(squares)
        .replaceAll(man -> !man.group().equals("1") && random.nextInt(6) == 0 ? man.group() : ".");
  }

  private static String board(String someMen) {
    return someMen.replace('.', '1');
  }
}
