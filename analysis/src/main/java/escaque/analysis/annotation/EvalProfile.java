package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

/**
 * ChessBase's {@code [%evp 0,3,15,32,20,25]}: a first and a last half-move, and the centipawns for
 * White after each, 0 being the start.
 */
final class EvalProfile {
  /** A mate is this less its half-moves; a larger number stands for no evaluation. */
  private static final int MATE = 30_000;

  private static final int LONGEST_MATE = 1000;

  private final CommentCursor cursor = new CommentCursor();
  private final PlyValues values = new PlyValues();
  private int plies;

  void clear(int plies) {
    this.plies = plies;
    values.clear(plies);
  }

  /** A profile longer than the game is left from moves that were since changed, and is not read. */
  void read(byte[] text, int from, int to) {
    if (!cursor.open(text, from, to).take("[%evp") || values.hasAny()) {
      return;
    }
    int first = next();
    int last = next();
    if (first < 0 || last > plies) {
      return;
    }
    for (int ply = first; ply <= last; ply++) {
      int number = next();
      if (ply > 0 && number != NONE) {
        int amount = amountOf(Math.abs(number));
        values.set(ply - 1, amount == NONE ? NONE : Integer.signum(number) * amount);
      }
    }
  }

  /** Gives its evaluations to the moves that have none of their own. */
  void fillGaps(PlyValues evals) {
    for (int index = 0; values.hasAny() && index < plies; index++) {
      evals.set(index, values.at(index));
    }
  }

  private int next() {
    cursor.skipBlanks();
    int sign = cursor.sign();
    int number = cursor.wholeNumber();
    cursor.take(',');
    return number == NONE ? NONE : sign * number;
  }

  private static int amountOf(int number) {
    return number < MATE - LONGEST_MATE ? number : Eval.mateIn((MATE - number + 1) / 2);
  }
}
