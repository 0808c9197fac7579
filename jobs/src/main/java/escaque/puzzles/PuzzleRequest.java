package escaque.puzzles;

import escaque.analysis.solver.MateSolver;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which puzzles are wanted.
 *
 * @param lengths the numbers of moves to mate, in ascending order
 * @param patterns ids of mates, of which the solution must end in one; none for any mate
 * @param isWhole whether every game is to be searched in full, however many there are
 */
public record PuzzleRequest(
    List<Integer> lengths, int count, List<String> patterns, boolean isWhole)
    implements Serializable {
  public static final int USUAL_COUNT = 30;
  public static final int MAX_COUNT = 5_000;

  public PuzzleRequest {
    if (count < 1 || count > MAX_COUNT) {
      throw new UserError(
          Phrase.of(
              "--count takes a number from 1 to {0}, not {1}",
              "--count admite un número de 1 a {0}, no {1}", MAX_COUNT, count));
    }
  }

  /** The lengths that {@code --in} names, or all if it names none. */
  public static List<Integer> lengths(List<String> texts) {
    List<String> known =
        IntStream.rangeClosed(1, MateSolver.MAX_MOVES).mapToObj(Integer::toString).toList();
    for (String text : texts) {
      if (!known.contains(text.strip())) {
        throw new UserError(
            Phrase.of(
                "--in takes some of {0}, not '{1}'",
                "--in admite {0}, no '{1}'", String.join(", ", known), text));
      }
    }
    return (texts.isEmpty() ? known : texts)
        .stream().map(text -> Integer.valueOf(text.strip())).distinct().sorted().toList();
  }

  int longest() {
    return lengths.get(lengths.size() - 1);
  }
}
