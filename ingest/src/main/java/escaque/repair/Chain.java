package escaque.repair;

import escaque.rules.Notation;
import escaque.text.Phrase;
import java.util.List;
import java.util.function.Function;

/**
 * Changes that are made together, in the order of the score.
 *
 * @param failsAgainAt the half-move of the score, from 1, at which it still fails; 0 if it replays
 * @param failingMove the text of that half-move
 */
public record Chain(List<Suggestion> changes, int failsAgainAt, String failingMove) {
  public boolean isComplete() {
    return failsAgainAt == 0;
  }

  /** The changes in words, each language with its own piece letters, whatever the score's are. */
  public Phrase describe(Notation english, Notation spanish) {
    return new Phrase(
        describe(change -> change.in(english).describe()).english(),
        describe(change -> change.in(spanish).describe()).spanish());
  }

  /** The words for each change, one after another. */
  public Phrase describe(Function<Suggestion, Phrase> words) {
    return changes.stream()
        .map(words)
        .reduce((one, next) -> Phrase.of("{0}, then {1}", "{0}, y luego {1}", one, next))
        .orElseThrow();
  }
}
