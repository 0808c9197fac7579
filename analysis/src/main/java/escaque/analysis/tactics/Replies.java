package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;

/**
 * Tries the opponent's replies to a fork, a skewer or a pin. A reply loses if a capture then wins
 * more than the reply took. Only those that could help are played: most leave a target as it was.
 */
final class Replies {
  private final PieceSets board;
  private final Position position = Position.initial();

  /** The position after a reply: its {@code enemies} are the attacker's men. */
  private final PieceSets after = new PieceSets();

  private int attacker;
  private long targets;

  Replies(PieceSets board) {
    this.board = board;
  }

  /**
   * Whether every reply loses material to a man that attacks these targets or is in line with them.
   */
  boolean allLose(int attacker, long targets) {
    this.attacker = attacker;
    this.targets = targets;
    // Most threats are met by moving a target, so those replies are tried first.
    return allLose(targets) && allLose(board.enemies & ~targets);
  }

  /** Whether the front man loses material by any move that uncovers the one behind it. */
  boolean allUncoveringLose(int slider, int front, int back) {
    attacker = slider;
    targets = Squares.of(front) | Squares.of(back);
    return allLoseFrom(front, ~Attacks.ray(slider, front));
  }

  private boolean allLose(long men) {
    for (long rest = men; rest != 0; rest = Squares.withoutFirst(rest)) {
      if (!allLoseFrom(Squares.first(rest), ~0L)) {
        return false;
      }
    }
    return true;
  }

  private boolean allLoseFrom(int man, long allowed) {
    int role = board.position.roleAt(man);
    long squares = allowed & movesOf(role, man) & (board.movers | usefulSquares(role, man));
    for (; squares != 0; squares = Squares.withoutFirst(squares)) {
      int to = Squares.first(squares);
      boolean promotes = role == Role.PAWN && Squares.contains(Squares.BACK_RANKS, to);
      int reply =
          Moves.find(board.position, role, Squares.of(man), to, promotes ? Role.QUEEN : Role.NONE);
      if (reply != Move.NONE && !loses(reply)) {
        return false;
      }
    }
    return true;
  }

  /** Where a man may be able to go; {@link Moves#find} has the last word. */
  private long movesOf(int role, int man) {
    int color = board.position.turn();
    long attacked = Reach.of(color, role, man, board.occupied) & ~board.enemies;
    if (role != Role.PAWN) {
      return attacked;
    }
    int step = Color.pawnStep(color);
    long ahead = Squares.of(man + step) | Squares.of((man + 2 * step) & 63);
    return (attacked & board.movers) | (ahead & ~board.occupied);
  }

  /**
   * The empty squares on which a man could save all the other targets, or gain a move by a check.
   */
  private long usefulSquares(int role, int man) {
    boolean isTarget = Squares.contains(targets, man);
    long checkers = board.position.checkers();
    if (checkers != 0 && role != Role.KING) {
      return Attacks.between(Squares.first(board.kings & board.enemies), Squares.first(checkers));
    }
    long saving = ~0L;
    for (long rest = targets & ~board.kings & ~Squares.of(man); rest != 0; rest &= rest - 1) {
      int target = Squares.first(rest);
      long line = Attacks.between(attacker, target);
      if ((line & board.occupied & ~Squares.of(man)) == 0) {
        // Protection is of no use to a man that is worth more than its attacker.
        boolean canBeProtected = board.value(target) <= board.value(attacker);
        saving &= line | (canBeProtected ? Reach.unblocked(board.mover(), role, target) : 0);
      }
    }
    int king = Squares.first(board.kings & board.movers);
    long checking = isTarget ? Reach.unblocked(board.mover(), role, king) : 0;
    long pinning = Reach.unblocked(board.mover(), role, king) & Attacks.ray(king, attacker);
    return saving | checking | pinning | (role == Role.PAWN ? Squares.BACK_RANKS : 0);
  }

  private boolean loses(int reply) {
    position.copyFrom(board.position);
    position.play(reply);
    after.look(position);
    int landing = Move.landing(reply);
    int taken = PieceSets.valueOf(Move.captured(reply)) + promotionGain(reply);
    boolean canRetake = Move.role(reply) != Role.KING;
    if (canRetake && Exchange.canBeTaken(after, landing, taken + 1)) {
      return true;
    }
    if (landing != attacker
        && !Squares.contains(targets, Move.from(reply))
        && !board.position.isCheck()) {
      // A check or an exchange elsewhere only puts off the loss.
      if (taken > 0
          ? canRetake && Exchange.canBeTaken(after, landing, taken)
          : position.isCheck()) {
        return !position.isCheckmate();
      }
    }
    if (position.isCheck()) {
      return false;
    }
    long left = targets & after.movers & ~after.kings & ~Squares.of(landing);
    for (; left != 0; left = Squares.withoutFirst(left)) {
      if (Exchange.canGain(after, after.enemies, Squares.first(left), after.occupied, taken + 1)) {
        return true;
      }
    }
    return false;
  }

  private static int promotionGain(int move) {
    return Move.promotion(move) == Role.NONE ? 0 : PieceSets.valueOf(Move.promotion(move)) - 1;
  }
}
