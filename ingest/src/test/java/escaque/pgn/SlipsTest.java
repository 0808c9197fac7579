package escaque.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.problem.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One slip of a brace or a digit must not leave a game valid and shorter. */
class SlipsTest {
  private static final String[] MOVES =
      "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 h6 Bh4 a6 Nf3 b6 Be2 Nbd7 a3 Bb7 h3 c6 Qc2 Rc8 0-0 0-0 b4 g5"
          .split(" ", -1);
  private static final List<String> COMMENTS =
      List.of("{solid}", "{ [%clk 0:03:00] }", "{White is better}", "{better is Nd2}");
  private static final Pattern SAID_TWICE = Pattern.compile("0-1\\s(\\{.*} )?0-1\\s$");
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);

  @Property(tries = 100, seed = "14", shrinking = ShrinkingMode.OFF)
  void noSlipLeavesAGameValidAndShorter(@ForAll("seeds") long seed) {
    Random random = new Random(seed);
    int plies = 4 + random.nextInt(MOVES.length - 3);
    String tags = random.nextBoolean() ? "[Event \"Club\"]\n[Result \"0-1\"]\n\n" : "";
    String score = score(random, plies);
    assertThat(isValidAndShorterThan(plies + 1, tags + score)).as(score).isTrue();
    assertThat(isValidAndShorterThan(plies, tags + score)).as(score).isFalse();
    for (int at = 0; at < score.length(); at++) {
      for (String slip : slipsAt(score, at)) {
        assertThat(isValidAndShorterThan(plies, tags + slip)).as(tags + slip).isFalse();
      }
    }
  }

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. d4 d5 2. c4 {solid) e6 3. Nc3 {White resigned} 0-1 | d4 d5 c4 <unclosed-comment>
          1. d4 d5 2. c4 {solid e6 {resigns} 0-1                | d4 d5 c4 <unclosed-comment>
          1. d4 {or 1. e4 {Fischer} d5 2. c4 *                  | d4 d5 c4
          1. d4 d5 {and Nf3 is sad :-{ } *                      | d4 d5
          1. d4 (1. e4 {a e5 {b}) d5 *                          | d4 d5 <illegal-move-in-variation>
          1. e4 e5 2. Nf3 Nc6 3. 64 65 *                        | e4 e5 Nf3 Nc6 <unreadable-move>
          1. e4 e5 2. Nf3 6 1-0                                 | e4 e5 Nf3 <unreadable-move>
          1 e4 e5 2 1-0                                         | e4 e5
          1. e4 e5 2. Nf3 Nc6¶1. Bb5 a6 4. Ba4                  | e4 e5 Nf3 Nc6 Bb5 a6 Ba4
          1. e4 e5¶¶47¶¶2. Nf3                                  | e4 e5 Nf3
          """)
  void movesAreNotDroppedInSilence(String pgn, String expected) {
    assertThat(Reading.summaries(pgn)).isEqualTo(expected);
  }

  private static String score(Random random, int plies) {
    StringBuilder score = new StringBuilder();
    boolean renumbers = random.nextBoolean();
    boolean followsComment = false;
    for (int ply = 0; ply < plies; ply++) {
      if (ply % 2 == 0 || (followsComment && renumbers)) {
        score.append(ply / 2 + 1).append(ply % 2 == 0 ? ". " : "... ");
      }
      score.append(MOVES[ply]).append(random.nextInt(6) == 0 ? '\n' : ' ');
      followsComment = random.nextInt(4) == 0;
      if (followsComment) {
        score.append(COMMENTS.get(random.nextInt(COMMENTS.size()))).append(' ');
      }
    }
    return score + "0-1\n";
  }

  /** A character lost or mistyped, where a brace or a digit is involved, or a brace put in. */
  private static List<String> slipsAt(String score, int at) {
    String before = score.substring(0, at);
    String after = score.substring(at + 1);
    char original = score.charAt(at);
    List<String> slips = new ArrayList<>();
    slips.add(before + '{' + original + after);
    slips.add(before + '}' + original + after);
    if (Character.isLetterOrDigit(original) || original == '{' || original == '}') {
      slips.add(before + after);
      for (char typed : (Character.isLetterOrDigit(original) ? "0149" : "{}()[];").toCharArray()) {
        slips.add(before + typed + after);
      }
    }
    // A last castling that has become the result reads as a result said twice.
    slips.removeIf(slip -> SAID_TWICE.matcher(slip).find());
    return slips;
  }

  /** A line that starts with {@code 1.} may be another game, so all the games count together. */
  private static boolean isValidAndShorterThan(int plies, String pgn) {
    READER.open(pgn.getBytes(UTF_8));
    int read = 0;
    while (READER.next()) {
      if (READER.game().status() != Status.VALID) {
        return false;
      }
      read += READER.game().plies();
    }
    return read > 0 && read < plies;
  }
}
