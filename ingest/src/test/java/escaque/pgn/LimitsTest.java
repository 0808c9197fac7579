package escaque.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import escaque.pgn.score.Limits;
import escaque.problem.Status;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Very large and hostile games. The time limit only turns a quadratic scan into a failure. */
@Timeout(120)
class LimitsTest {
  private static final String NEXT = "\n\n[Event \"E\"]\n[White \"Next\"]\n\n1. d4 *\n";

  @ParameterizedTest(name = "{1} x {2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [White "A"]¶1. e4    | (           | 1000000  | A: e4 <nesting-too-deep>
          [White "A"]¶1. e4 {  | x           | 40000000 | A: <game-too-large>
          [White "A"]¶[Site "  | x           | 20000000 | A: <game-too-large>
          [White "A"]¶1. e4    | ` $1`       | 2100000  | A: <game-too-large>
          [White "A"]¶         | [X "y"]¶    | 20000    | A: <game-too-large>
          [White "A"]¶         | [Annotator a] | 1000000 | A: <game-too-large>
          [White "A"]¶1. e4    | {           | 2000000  | A: e4 <unclosed-comment>
          [White "A"]¶1. e4    | ` {{}`      | 300000   | A: e4 <missing-result>
          [White "A"]¶1. e4    | ¶words here | 300000   | A: e4 <missing-result>
          [White "A"]¶[Site "  | `" `        | 1000000  | A:
          1. e4                | ¶1. {}      | 300000   | e4
          1. e4                | ¶Inglesa: 1.c4 | 100000 | e4; c4
          1. e4                | ¶Y luego 1...e5 | 100000 | e4 <move-in-prose>
          {                    | ¶{          | 1000000  | ``
          ``                   | ¶A - B      | 100000   | ``
          ``                   | x           | 20000000 | <game-too-large>
          ``                   | ¶           | 20000000 | ``
          """)
  void theGameAfterStillReads(String start, String unit, int times, String first) {
    String games = Reading.summaries(start + unit.repeat(times) + NEXT);
    assertThat(games).startsWith(first).endsWith("Next: d4");
  }

  @Test
  void manyShortLinesMayFollowALongOne() {
    assertThat(Reading.summaries("e4 e5 ".repeat(300_000) + "¶e4".repeat(1_000_000) + NEXT))
        .endsWith("Next: d4");
  }

  @Test
  void aFiveMegabyteRepertoireReads() {
    String branch = "(1. d4 d5 (1... Nf6 2. c4 {a plan} (2. Nf3)) 2. c4 $1) ";
    Game game = GameReader.readFirst("1. e4 " + branch.repeat(100_000) + "e5 *");
    assertThat(game.length()).isGreaterThan(5_000_000);
    assertThat(game.status()).isEqualTo(Status.VALID);
    assertThat(game.san()).isEqualTo("e4 e5");
  }

  @Test
  void variationsNestUpToTheLimit() {
    String deep = "1. e4 " + "(1. d4 ".repeat(Limits.NESTING) + ")".repeat(Limits.NESTING) + " *";
    assertThat(GameReader.readFirst(deep).status()).isEqualTo(Status.VALID);
  }

  @Test
  void anOrdinaryGameAllocatesNothingForItsMoves() {
    String game =
        "[White \"A\"]\n\n" + "Nf3 { [%clk 0:01:00] } Nf6 Ng1 Ng8\n".repeat(100) + "1/2-1/2\n\n";
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    reader.open(game.repeat(1001).getBytes(UTF_8));
    reader.next();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    long plies = 0;
    while (reader.next()) {
      plies += reader.game().plies();
    }
    assertThat(plies).isEqualTo(400_000);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(plies / 2);
  }

  @Test
  void moveNumbersGoAsFarAsTheLimitOnMoves() {
    StringBuilder score = new StringBuilder();
    for (int number = 1; number < 100_004; number += 2) {
      score.append(number).append(". Nf3 ").append(number).append("... Nf6 ");
      score.append(number + 1).append(". Ng1 Ng8\n");
    }
    Game game = GameReader.readFirst(score + "*");
    assertThat(game.problems()).isEmpty();
    assertThat(game.plies()).isEqualTo(200_008);
    assertThat(
            Reading.summaries(
                "[FEN \"k7/8/8/8/8/8/8/K7 b\"] 999999... Kb8 1000000. Kb1 1000000... Ka8 *"))
        .isEqualTo("Kb8 Kb1 Ka8");
  }
}
