package escaque.analysis.tactics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.DocPage;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TacticsTest {
  private static final int REPLIES =
      Motif.FLIGHT.bit()
          | Motif.CAPTURE_OF_CHECKER.bit()
          | Motif.ACTIVE_INTERPOSITION.bit()
          | Motif.PASSIVE_INTERPOSITION.bit();

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "motifs.txt", delimiter = '|')
  void theLastMoveHasJustTheseMotifs(String why, String fen, String moves, String expected) {
    Position position = fen == null ? Position.initial() : Fen.parse(fen);
    Tactics tactics = new Tactics();
    int motifs = 0;
    for (String san : moves.split(" ", -1)) {
      int move = San.parse(position, san);
      assertThat(move).as(san).isNotEqualTo(Move.NONE);
      motifs = tactics.play(position, move);
    }
    int last = motifs;
    assertThat(
            Motif.ALL.stream()
                .filter(motif -> (last & motif.bit()) != 0)
                .map(Motif::id)
                .collect(joining(" ")))
        .as(why)
        .isEqualTo(expected == null ? "" : expected);
  }

  @Property(tries = 100, seed = "4")
  void everyCheckHasExactlyOneKindOfReply(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = Position.initial();
    Tactics tactics = new Tactics();
    for (int ply = 0; ply < 200 && Moves.anyLegal(position); ply++) {
      int[] moves = Moves.legal(position);
      boolean wasCheck = position.isCheck();
      int motifs = tactics.play(position, moves[random.nextInt(moves.length)]);
      assertThat(Integer.bitCount(motifs & REPLIES)).isEqualTo(wasCheck ? 1 : 0);
      assertThat((motifs & Motif.CHECK.bit()) != 0).isEqualTo(position.isCheck());
    }
  }

  @Property(tries = 100, seed = "5")
  void aSearchForOneMotifFindsWhatOneForAllDoes(@ForAll long seed) {
    for (Motif motif : Motif.ALL) {
      Random random = new Random(seed);
      Position position = Position.initial();
      Position twin = Position.initial();
      Tactics all = new Tactics();
      Tactics one = new Tactics();
      one.resetFor(motif.bit());
      for (int ply = 0; ply < 200 && Moves.anyLegal(position); ply++) {
        int[] moves = Moves.legal(position);
        int move = moves[random.nextInt(moves.length)];
        assertThat(one.play(twin, move)).isEqualTo(all.play(position, move) & motif.bit());
      }
    }
  }

  @Test
  void theDocsGiveEveryDefinition() throws IOException {
    StringBuilder table =
        new StringBuilder("| Id | English | Spanish | Definition |\n|---|---|---|---|\n");
    for (Motif motif : Motif.ALL) {
      table.append(
          "| `%s` | %s | %s | %s |\n"
              .formatted(
                  motif.id(),
                  motif.title().english(),
                  motif.title().spanish(),
                  motif.definition().english()));
    }
    DocPage.assertCurrent("tactics.md", "motifs", table.toString());
  }
}
