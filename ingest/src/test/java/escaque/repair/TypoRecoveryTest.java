package escaque.repair;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.rules.Move;
import escaque.rules.San;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes one letter or digit of one move in real games, and looks for the true move. */
class TypoRecoveryTest {
  private static final List<String> ALPHABETS = List.of("KQRBN", "abcdefgh", "12345678");

  private final Random random = new Random(3);
  private final GameReader reader = new GameReader(ReadOptions.DEFAULT);
  private int illegal;
  private int first;
  private int listed;
  private int repaired;
  private int repairedWrongly;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "otb/twic1599-first1110.pgn.zst",
        "lichess/noclock/dump-2013-01-first5000.pgn.zst"
      })
  void theTrueMoveIsNearlyAlwaysSuggested(String file) {
    TestGames.forEach(TestFiles.shared("corpus/" + file), this::spoilAndMend);
    System.out.printf(
        "%s: %d illegal; true move first %d, listed %d; repaired %d, wrongly %d%n",
        file, illegal, first, listed, repaired, repairedWrongly);
    assertThat(illegal).isGreaterThan(900);
    assertThat(100.0 * first / illegal).isGreaterThanOrEqualTo(88);
    assertThat(100.0 * listed / illegal).isGreaterThanOrEqualTo(98);
    assertThat(repaired).isGreaterThan(illegal / 4);
    assertThat(repairedWrongly).isZero();
  }

  private void spoilAndMend(Game real) {
    if (real.status() != Status.VALID || real.plies() == 0 || illegal == 2000) {
      return;
    }
    int ply = random.nextInt(real.plies());
    StringBuilder score = new StringBuilder();
    for (int index = 0; index < real.plies(); index++) {
      String san = San.of(real.move(index));
      score.append(index % 2 == 0 ? (index / 2 + 1) + ". " : "");
      score.append(index == ply ? misprint(san) : san).append(' ');
    }
    Game spoilt = reader.readFirst((score + real.result().marker()).getBytes(UTF_8));
    if (spoilt.status() != Status.ILLEGAL) {
      return;
    }
    int truth = Move.unmarked(real.move(ply));
    List<Suggestion> suggestions = Suggestions.of(spoilt);
    illegal++;
    for (int rank = 0; rank < suggestions.size(); rank++) {
      if (isTrue(suggestions.get(rank), ply, truth)) {
        first += rank == 0 ? 1 : 0;
        listed++;
      }
    }
    Suggestion only = Suggestions.onlyFit(spoilt);
    repaired += only == null ? 0 : 1;
    repairedWrongly += only == null || isTrue(only, ply, truth) ? 0 : 1;
  }

  private static boolean isTrue(Suggestion suggestion, int ply, int truth) {
    return suggestion.ply() == ply + 1 && Move.unmarked(suggestion.played()) == truth;
  }

  private String misprint(String san) {
    for (int attempt = 0; attempt < 100; attempt++) {
      int at = random.nextInt(san.length());
      for (String alphabet : ALPHABETS) {
        char other = alphabet.charAt(random.nextInt(alphabet.length()));
        if (alphabet.indexOf(san.charAt(at)) >= 0 && other != san.charAt(at)) {
          return san.substring(0, at) + other + san.substring(at + 1);
        }
      }
    }
    return san;
  }
}
