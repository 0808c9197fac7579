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

  /** The target that stands behind another, if one does. */
  private long behind;

  Replies(PieceSets board) {
    this.board = board;
  }

  /**
   * Whether every reply loses material to a man that attacks some targets, or the one behind them.
   */
  boolean allLose(int attacker, long attacked, long behind) {
    aim(attacker, attacked, behind);
    // Most threats are met by moving a target, so those replies are tried first.
    return allLose(targets) && allLose(board.enemies & ~targets);
  }

  /** Whether the front man loses material by any move that uncovers the one behind it. */
  boolean allUncoveringLose(int slider, int front, int back) {
    aim(slider, Squares.of(front), Squares.of(back));
    return allLoseFrom(front, ~Attacks.ray(slider, front));
  }

  private void aim(int attacker, long attacked, long behind) {
    this.attacker = attacker;
    this.behind = behind;
    targets = attacked | behind;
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
    long squares = allowed & movesOf(role, man);
    long checkers = board.position.checkers();
    if (checkers != 0 && role != Role.KING) {
      squares &=
          checkers
              | Attacks.between(
                  Squares.first(board.kings & board.enemies), Squares.first(checkers));
    } else if (squares != 0) {
      squares &= usefulCaptures(man) | usefulSquares(role, man);
    }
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
    long reach = Reach.of(color, role, man, board.occupied) & ~board.enemies;
    if (role != Role.PAWN) {
      return reach;
    }
    int step = Color.pawnStep(color);
    long ahead = Squares.of(man + step) | Squares.of((man + 2 * step) & 63);
    return (reach & board.movers) | (ahead & ~board.occupied);
  }

  /** The targets, the king aside, that the attacker reaches once this man has moved. */
  private long exposedTargets(int man) {
    long hidden = Squares.contains(targets, man) ? 0 : behind;
    return targets & ~hidden & ~board.kings & ~Squares.of(man);
  }

  /** The attacker, and the men that are worth as much as a target is sure to cost. */
  private long usefulCaptures(int man) {
    int surelyLost = 0;
    for (long rest = exposedTargets(man); rest != 0; rest = Squares.withoutFirst(rest)) {
      surelyLost = Math.max(surelyLost, board.value(Squares.first(rest)) - board.value(attacker));
    }
    long tooCheap = surelyLost > PieceSets.valueOf(Role.PAWN) ? board.pawns : 0;
    tooCheap |= surelyLost > PieceSets.valueOf(Role.KNIGHT) ? board.minorPieces() : 0;
    return (board.movers & ~tooCheap) | Squares.of(attacker);
  }

  /** Where a man could save all the other targets, pin the attacker or leave with check. */
  private long usefulSquares(int role, int man) {
    // The attacker leaves its square to capture, and so blocks no line.
    long occupied = board.occupied & ~Squares.of(man) & ~Squares.of(attacker);
    long saving = ~0L;
    for (long rest = exposedTargets(man); rest != 0; rest = Squares.withoutFirst(rest)) {
      int target = Squares.first(rest);
      // Protection is of no use to a man that is worth more than its attacker.
      boolean canBeProtected = board.value(target) <= board.value(attacker);
      saving &=
          Attacks.between(attacker, target)
              | (canBeProtected ? Reach.of(board.mover(), role, target, occupied) : 0);
    }
    int king = Squares.first(board.kings & board.movers);
    long towardsKing = Squares.contains(targets, man) ? ~0L : Attacks.ray(king, attacker);
    return saving
        | (Reach.of(board.mover(), role, king, occupied) & towardsKing)
        | (role == Role.PAWN ? Squares.BACK_RANKS : 0);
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
