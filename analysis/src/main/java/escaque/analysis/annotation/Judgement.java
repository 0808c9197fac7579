package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.text.Phrase;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A mark that follows from the evaluations, whatever marks the score gives. */
public enum Judgement {
  INACCURACY(0.1, 6, "Inaccuracy", "Imprecisión"),
  MISTAKE(0.2, 2, "Mistake", "Error"),
  BLUNDER(0.3, 4, "Blunder", "Error grave");

  private final double leastDrop;
  private final int nag;
  private final String english;
  private final String spanish;

  Judgement(double leastDrop, int nag, String english, String spanish) {
    this.leastDrop = leastDrop;
    this.nag = nag;
    this.english = english;
    this.spanish = spanish;
  }

  /**
   * The mark that a move earns, if any.
   *
   * @param evals an {@link Eval} or {@link Annotations#NONE} for each of the game's plies
   * @param index the move, from 0
   * @param mover the colour that made it
   */
  public static @Nullable Judgement of(
      int[] evals, int plies, int index, int mover, EvalSource source) {
    if (!canJudge(evals, plies, index, source)) {
      return null;
    }
    int before = Eval.seenBy(mover, evals[before(index, source)]);
    int after = Eval.seenBy(mover, evals[after(index, source)]);
    double drop = Eval.winningChances(before) - Eval.winningChances(after);
    if (drop < INACCURACY.leastDrop) {
      return null;
    }
    return drop < MISTAKE.leastDrop ? INACCURACY : drop < BLUNDER.leastDrop ? MISTAKE : BLUNDER;
  }

  /** Whether the two evaluations that judge a move are both there. */
  public static boolean canJudge(int[] evals, int plies, int index, EvalSource source) {
    int before = before(index, source);
    int after = after(index, source);
    return before >= 0 && after < plies && evals[before] != NONE && evals[after] != NONE;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Phrase title() {
    return new Phrase(english, spanish);
  }

  /** The glyph with which an annotator would say the same. */
  public int nag() {
    return nag;
  }

  /** Two players may disagree all game, so each is held only to its own opinion. */
  private static int before(int index, EvalSource source) {
    return source == EvalSource.PLAYERS ? index : index - 1;
  }

  /** A player sees what its move cost only at its next turn. */
  private static int after(int index, EvalSource source) {
    return source == EvalSource.PLAYERS ? index + 2 : index;
  }
}
