package escaque.analysis.tactics;

import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;

/**
 * What a move won in the game, in pawns. The count runs from the start of the exchange that the
 * move is part of, through the reply and its player's next move, for as long as checks and captures
 * follow.
 */
public final class MaterialWon {
  /** How far the captures are counted out past the end of a game. */
  private static final int MOST_PLIES = 5;

  private static final int UNBOUNDED = 1000;

  private MaterialWon() {}

  /**
   * If the game stops first, as the clearest cases do by resignation, the rest is counted out on
   * the board with the opponent's best reply.
   *
   * @param moves the game's moves, with their check flags
   * @param index the move, from 0
   * @param end the game's last position
   */
  public static int by(int[] moves, int plies, int index, Position end) {
    int first = index;
    while (first > 0 && retakes(moves[first], moves[first - 1])) {
      first--;
    }
    int last = Math.min(index + 2, plies - 1);
    while (last + 1 < plies && (Move.isCheck(moves[last]) || isForcing(moves[last + 1]))) {
      last++;
    }
    int won = 0;
    for (int at = first; at <= last; at++) {
      won += sign(at - index) * gain(moves[at]);
    }
    if (last + 1 < plies) {
      return won;
    } else if (end.isCheckmate() && sign(plies - index) > 0) {
      // What was taken on the way to being mated was a sacrifice of the other side's.
      return Math.min(won, 0);
    }
    boolean mustMove = index == plies - 1;
    return won + sign(plies - index) * bestGain(end, mustMove, -UNBOUNDED, UNBOUNDED, MOST_PLIES);
  }

  /** The most that the side to move gains by captures; it may stop unless it must move. */
  private static int bestGain(
      Position position, boolean mustMove, int alpha, int beta, int pliesLeft) {
    boolean triesAll = mustMove || position.isCheck();
    if (pliesLeft == 0 || (!triesAll && beta <= 0)) {
      return 0;
    }
    int[] moves = Moves.legal(position);
    int best = triesAll && moves.length > 0 ? -UNBOUNDED : 0;
    for (int index = 0; index < moves.length && best < beta; index++) {
      int gain = gain(moves[index]);
      int floor = Math.max(alpha, best);
      if (triesAll || gain > Math.max(0, floor)) {
        Position after = position.copy();
        after.play(moves[index]);
        best =
            Math.max(best, gain - bestGain(after, false, gain - beta, gain - floor, pliesLeft - 1));
      }
    }
    return best;
  }

  private static boolean isForcing(int move) {
    return Move.isCheck(move) || gain(move) > 0;
  }

  private static boolean retakes(int move, int before) {
    return Move.isCapture(move) && Move.isCapture(before) && Move.to(move) == Move.to(before);
  }

  private static int gain(int move) {
    int promotion = Move.promotion(move);
    return PieceSets.valueOf(Move.captured(move))
        + (promotion == Role.NONE ? 0 : PieceSets.valueOf(promotion) - 1);
  }

  private static int sign(int pliesLater) {
    return (pliesLater & 1) == 0 ? 1 : -1;
  }
}
