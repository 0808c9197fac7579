package escaque.repair;

import escaque.pgn.Game;
import escaque.problem.Names;
import escaque.problem.ScoreStyle;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Phrase;
import org.apache.commons.lang3.StringUtils;

/**
 * One change to the main line of an illegal game.
 *
 * @param ply the half-move of the score that changes, from 1
 * @param linesIn how many lines below the game's first line that half-move is
 * @param played the {@link Move} to put there; none for a deletion
 * @param label its number as it is printed, such as {@code "12... "}
 * @param move the new move as the score would spell it; for a deletion, the text that goes
 * @param replaced the text that stands there now; empty for an insertion
 * @param style how the score spells its moves
 */
public record Suggestion(
    Edit edit,
    int ply,
    int linesIn,
    int played,
    String label,
    String move,
    String replaced,
    ScoreStyle style) {
  /** What is done at that half-move. */
  public enum Edit {
    REPLACE,
    INSERT,
    /** The half-move goes, for it was written twice. */
    DELETE,
    /** The half-move and the next go, for a whole move was written twice. */
    DELETE_PAIR;

    int pliesRemoved() {
      return this == INSERT ? 0 : this == DELETE_PAIR ? 2 : 1;
    }
  }

  /** A change at a half-move, from 0, before which the board stands so. */
  static Suggestion of(WrittenScore score, Edit edit, int ply, Position before, int move) {
    String replaced =
        switch (edit) {
          case INSERT -> "";
          case DELETE_PAIR -> score.text(ply) + ' ' + score.text(ply + 1);
          case REPLACE, DELETE -> score.text(ply);
        };
    int played = move == Move.NONE ? Move.NONE : San.marked(before, move);
    Game game = score.game();
    return new Suggestion(
        edit,
        ply + 1,
        game.linesBefore(game.offsetOf(score.token(ply))),
        played,
        Names.number(before),
        played == Move.NONE ? replaced : score.style().move(before, played),
        replaced,
        score.style());
  }

  /**
   * The same in algebraic notation with these piece letters. Descriptive text is quoted as it is.
   */
  public Suggestion in(Notation notation) {
    String old =
        style.isDescriptive()
            ? replaced
            : StringUtils.replaceEach(replaced, letters(style.notation()), letters(notation));
    return new Suggestion(
        edit,
        ply,
        linesIn,
        played,
        label,
        played == Move.NONE ? old : San.of(played, notation),
        old,
        ScoreStyle.algebraic(notation));
  }

  /** The advice in words. */
  public Phrase describe() {
    return switch (edit) {
      case REPLACE ->
          Phrase.of("`{0}{1}` for `{2}`", "`{0}{1}` en vez de `{2}`", label, move, replaced);
      case INSERT -> Phrase.of("`{0}{1}` put in", "añadir `{0}{1}`", label, move);
      case DELETE, DELETE_PAIR ->
          Phrase.of("the second `{0}` taken out", "quitar la repetición de `{0}`", replaced);
    };
  }

  private static String[] letters(Notation notation) {
    return San.translate("K Q R B N", notation).split(" ", -1);
  }
}
