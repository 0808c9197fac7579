package escaque.repair;

import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.San;
import escaque.text.Phrase;

/**
 * One change to the main line of an illegal game, under which the rest of its score replays.
 *
 * @param ply the half-move that changes, from 1
 * @param played the {@link Move} to put there, or to take out
 * @param label that half-move's number as it is printed, such as {@code "12... "}
 * @param replaced the text that stands there now; empty for an insertion
 * @param notation the language of the score
 */
public record Suggestion(
    Edit edit, int ply, int played, String label, String replaced, Notation notation) {
  /** What is done at that half-move. */
  public enum Edit {
    REPLACE,
    INSERT,
    /** The half-move goes, for it was written twice. */
    DELETE,
    /** The half-move and the next go, for a whole move was written twice. */
    DELETE_PAIR
  }

  /** The new move in the letters of the score's language; for a deletion, the text that goes. */
  public String move() {
    return played == Move.NONE ? replaced : San.of(played, notation);
  }

  /** The advice in words. */
  public Phrase describe() {
    return switch (edit) {
      case REPLACE ->
          Phrase.of("`{0}{1}` for `{2}`", "`{0}{1}` en vez de `{2}`", label, move(), replaced);
      case INSERT -> Phrase.of("`{0}{1}` put in", "añadir `{0}{1}`", label, move());
      case DELETE, DELETE_PAIR ->
          Phrase.of("the second `{0}` taken out", "quitar la repetición de `{0}`", replaced);
    };
  }
}
