package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.score.Tag;
import escaque.problem.Status;
import escaque.rules.Move;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real collections. The PGN Mentor figures are those that shakmaty gives. */
class CorpusTest {
  @Test
  void halfMovesAndMatesAddUp() {
    LongAdder plies = new LongAdder();
    LongAdder mates = new LongAdder();
    TestGames.forEach(
        TestFiles.shared("corpus/otb/pgnmentor-players-A-F.pgn.zst"),
        game -> {
          plies.add(game.plies());
          mates.add(game.plies() > 0 && Move.isMate(game.move(game.plies() - 1)) ? 1 : 0);
        });
    assertThat(List.of(plies.sum(), mates.sum())).containsExactly(9_776_392L, 2_707L);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          otb/pgnmentor-players-A-F.pgn.zst | 115442 | ''
          otb/pgnmentor-players-G-L.pgn.zst | 133496 | Gelfand,B 31
          otb/pgnmentor-players-M-R.pgn.zst | 92867  | Schleining,Z 38
          lichess/noclock                   | 28302  | ''
          lichess/prototype                 | 5096   | ''
          chesscom                          | 1460   | ''
          engines                           | 1971   | ''
          variants/chess960                 | 3170   | ''
          variants/from-position            | 914    | ''
          annotated/broadcasts              | 2882   | ''
          annotated/lichess-studies         | 209    | ''
          annotated/repertoires             | 268    | ''
          annotated/cp1251                  | 15     | ''
          localized                         | 11     | ''
          """)
  void onlyTheKnownGamesAreRefused(String path, long games, String refused) {
    List<String> found = new ArrayList<>();
    long read =
        TestGames.forEach(
                TestFiles.shared("corpus/" + path),
                game -> {
                  if (!game.status().isSound() && game.status() != Status.UNSUPPORTED) {
                    found.add(game.tags().value(Tag.WHITE) + ' ' + game.end().moveNumber());
                  }
                })
            .games();
    assertThat(read).isEqualTo(games);
    assertThat(String.join("; ", found)).isEqualTo(refused);
  }
}
