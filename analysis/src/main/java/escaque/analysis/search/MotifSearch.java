package escaque.analysis.search;

import escaque.analysis.tactics.MaterialWon;
import escaque.analysis.tactics.Motif;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.text.BadArgument;
import escaque.text.Phrase;
import escaque.text.SpanishTitles;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A move with any of some motifs. Of several it finds the first that won the most, and it matches
 * for the side that made it.
 *
 * @param motifs a set of {@link Motif#bit}s
 */
public record MotifSearch(int motifs) implements Search {
  /** Reads ids with commas between, whatever their case and hyphens; {@code pin} is either kind. */
  public static Search of(String ids) {
    return new MotifSearch(
        Arrays.stream(ids.split(",", -1)).mapToInt(MotifSearch::named).reduce(0, (a, b) -> a | b));
  }

  @Override
  public Search mirrored() {
    return this;
  }

  @Override
  public @Nullable Match find(SearchedGame game) {
    int[] moves = new int[game.plyAt(game.moves().length())];
    BitSet found = new BitSet();
    Position position = game.restart();
    game.tactics().resetFor(motifs);
    for (int index = 0; game.hasNext(); index++) {
      moves[index] = game.next();
      if (game.tactics().play(position, moves[index]) != 0) {
        found.set(index);
      }
      moves[index] = Move.withCheck(moves[index], position.checkers());
    }
    Match best = null;
    for (int index = found.nextSetBit(0); index >= 0; index = found.nextSetBit(index + 1)) {
      int won = MaterialWon.by(moves, moves.length, index, position);
      if (best == null || won > best.materialWon()) {
        best = new Match(index + 1, game.start().turn() ^ (index & 1), won);
      }
    }
    return best;
  }

  private static int named(String id) {
    if (id.strip().equalsIgnoreCase("pin")) {
      return Motif.ABSOLUTE_PIN.bit() | Motif.RELATIVE_PIN.bit();
    }
    for (Motif motif : Motif.ALL) {
      if (motif.id().equalsIgnoreCase(id.replaceAll("[-_ ]", ""))) {
        return motif.bit();
      }
    }
    return SpanishTitles.find(id, Motif.ALL, Motif::title)
        .map(Motif::bit)
        .orElseThrow(
            () ->
                new BadArgument(
                    Phrase.of(
                        "`{0}` is none of {1}",
                        "`{0}` no es ninguno de estos: {2}",
                        id,
                        String.join(", ", Motif.ALL.stream().map(Motif::id).toList()),
                        SpanishTitles.list(Motif.ALL, Motif::title))));
  }
}
