package escaque.analysis.opening;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.DocPage;
import escaque.pgn.Game;
import escaque.pgn.score.Tag;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Holds the built-in book against the ECO tags of master games that it was not made from. */
class MasterCodesTest {
  private static final String OTB = "corpus/otb/";

  private static final class Agreement {
    private int games;
    private int codes;
    private int letters;

    void add(String found, String tag) {
      games++;
      codes += tag.startsWith(found) ? 1 : 0;
      letters += tag.charAt(0) == found.charAt(0) ? 1 : 0;
    }

    String row(String name) {
      return String.format(
          Locale.ROOT,
          "| %s | %,d | %.1f%% | %.1f%% |\n",
          name,
          games,
          100.0 * codes / games,
          100.0 * letters / games);
    }
  }

  @Test
  @org.junit.jupiter.api.Tag("slow")
  void theCodeIsMostlyThatOfTheTag() throws IOException {
    Set<String> madeFrom = new HashSet<>();
    for (String players : List.of("A-F", "G-L")) {
      TestGames.forEach(
          TestFiles.shared(OTB + "pgnmentor-players-" + players + ".pgn.zst"),
          game -> madeFrom.add(game.san()));
    }
    Agreement all = new Agreement();
    Agreement unseen = new Agreement();
    Agreement recent = new Agreement();
    compare("pgnmentor-players-M-R.pgn.zst", all, game -> true);
    compare("pgnmentor-players-M-R.pgn.zst", unseen, game -> !madeFrom.contains(game.san()));
    compare("twic1599-first1110.pgn.zst", recent, game -> true);
    assertThat((double) unseen.codes / unseen.games).isGreaterThan(0.87);
    DocPage.assertCurrent(
        "openings.md",
        "agreement",
        "| Games | Count | Same code | Same letter |\n|---|--:|--:|--:|\n"
            + all.row("PGN Mentor, players M to R")
            + unseen.row("Those of them that are in no file of players A to L")
            + recent.row("The Week in Chess 1599"));
  }

  private static void compare(String file, Agreement agreement, Predicate<Game> counts) {
    TestGames.forEach(
        TestFiles.shared(OTB + file),
        game -> {
          String tag = game.tags().value(Tag.ECO);
          Opening found = OpeningBookTest.find(OpeningBook.standard(), game);
          if (found != null && tag != null && tag.matches("[A-E]\\d\\d.*") && counts.test(game)) {
            agreement.add(found.eco(), tag);
          }
        });
  }
}
