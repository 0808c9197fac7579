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
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes a letter or digit of one or two moves in real games, and looks for the true moves. */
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
    Game spoilt = read(real, Map.of(ply, misprint(San.of(real.move(ply)))));
    if (spoilt.status() != Status.ILLEGAL) {
      return;
    }
    int truth = Move.unmarked(real.move(ply));
    List<Suggestion> suggestions = Suggestions.search(spoilt).single();
    illegal++;
    for (int rank = 0; rank < suggestions.size(); rank++) {
      if (isTrue(suggestions.get(rank), ply, truth)) {
        first += rank == 0 ? 1 : 0;
        listed++;
      }
    }
    Suggestion only = Suggestions.search(spoilt).onlyFit();
    repaired += only == null ? 0 : 1;
    repairedWrongly += only == null || isTrue(only, ply, truth) ? 0 : 1;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "otb/twic1599-first1110.pgn.zst",
        "lichess/noclock/dump-2013-01-first5000.pgn.zst"
      })
  void theFirstChainUsuallyHasBothTrueMoves(String file) {
    TestGames.forEach(TestFiles.shared("corpus/" + file), this::spoilTwiceAndMend);
    System.out.printf(
        "%s: %d illegal at both; both true moves first %d, listed %d%n",
        file, illegal, first, listed);
    assertThat(illegal).isGreaterThan(900);
    assertThat(100.0 * first / illegal).isGreaterThanOrEqualTo(75);
  }

  private void spoilTwiceAndMend(Game real) {
    if (real.status() != Status.VALID || real.plies() <= 10 || illegal == 1000) {
      return;
    }
    int one = 0;
    int two = 0;
    while (two - one < 10) {
      one = random.nextInt(real.plies());
      two = random.nextInt(real.plies());
    }
    Map<Integer, String> typos =
        Map.of(one, misprint(San.of(real.move(one))), two, misprint(San.of(real.move(two))));
    if (typos.entrySet().stream()
        .anyMatch(typo -> read(real, Map.ofEntries(typo)).status() != Status.ILLEGAL)) {
      return;
    }
    illegal++;
    List<Chain> chains = Suggestions.search(read(real, typos)).chains();
    for (int rank = 0; rank < chains.size(); rank++) {
      List<Suggestion> changes = chains.get(rank).changes();
      if (changes.size() == 2
          && isTrue(changes.get(0), one, Move.unmarked(real.move(one)))
          && isTrue(changes.get(1), two, Move.unmarked(real.move(two)))) {
        first += rank == 0 ? 1 : 0;
        listed++;
      }
    }
  }

  /** The game with these texts at these half-moves. */
  private Game read(Game real, Map<Integer, String> typos) {
    StringBuilder score = new StringBuilder();
    for (int ply = 0; ply < real.plies(); ply++) {
      score.append(ply % 2 == 0 ? (ply / 2 + 1) + ". " : "");
      score.append(typos.getOrDefault(ply, San.of(real.move(ply)))).append(' ');
    }
    return reader.readFirst((score + real.result().marker()).getBytes(UTF_8));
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
