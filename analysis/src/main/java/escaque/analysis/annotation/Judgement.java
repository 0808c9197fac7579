package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.text.Phrase;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A mark that follows from the evaluations by Lichess's rules, whatever marks the score gives. */
public enum Judgement {
  INACCURACY(0.1, 6, "Inaccuracy", "Imprecisión"),
  MISTAKE(0.2, 2, "Mistake", "Error"),
  BLUNDER(0.3, 4, "Blunder", "Error grave");

  /** Missing or allowing a mate is only a mistake from this lead on, in centipawns. */
  private static final int WINNING = 701;

  /** From this lead on it is only an inaccuracy. */
  private static final int CRUSHING = 1000;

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
    if (Eval.isMate(before) || Eval.isMate(after)) {
      return ofMate(before, after);
    }
    double drop = chancesLost(evals, index, mover, source);
    if (drop < INACCURACY.leastDrop) {
      return null;
    }
    return drop < MISTAKE.leastDrop ? INACCURACY : drop < BLUNDER.leastDrop ? MISTAKE : BLUNDER;
  }

  /**
   * How far a move that {@link #canJudge can be judged} lowered its player's {@link
   * Eval#winningChances}: at most 2, and negative if they rose.
   */
  public static double chancesLost(int[] evals, int index, int mover, EvalSource source) {
    return Eval.winningChances(Eval.seenBy(mover, evals[before(index, source)]))
        - Eval.winningChances(Eval.seenBy(mover, evals[after(index, source)]));
  }

  /**
   * How many centipawns a move that {@link #canJudge can be judged} lost, or 0. As in Lichess's
   * average, a mate or any lead of over ten pawns counts as ten.
   */
  public static int centipawnsLost(int[] evals, int index, int mover, EvalSource source) {
    int drop = capped(evals[before(index, source)]) - capped(evals[after(index, source)]);
    return Math.max(0, Eval.seenBy(mover, drop));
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

  /** A slower mate, or a quicker way to be mated, earns no mark. Both are the mover's view. */
  private static @Nullable Judgement ofMate(int before, int after) {
    boolean hadMate = before > Eval.MAX_CENTIPAWNS;
    boolean isMated = after < -Eval.MAX_CENTIPAWNS;
    if (hadMate && after <= Eval.MAX_CENTIPAWNS) {
      return byLead(after);
    }
    return isMated && !Eval.isMate(before) ? byLead(-before) : null;
  }

  /** The more the side with the mate leads by without it, the less the mate matters. */
  private static Judgement byLead(int centipawns) {
    return centipawns >= CRUSHING ? INACCURACY : centipawns >= WINNING ? MISTAKE : BLUNDER;
  }

  private static int capped(int eval) {
    return Math.max(-CRUSHING, Math.min(CRUSHING, eval));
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
