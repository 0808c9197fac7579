package escaque.analysis.solver;

import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Decides whether the side to move can force mate within a few moves. No move is passed over, so
 * both answers are proofs. It reuses its boards: keep one for each thread.
 */
public final class MateSolver {
  /** Each further move makes a search some twenty times as long. */
  public static final int MAX_MOVES = 3;

  /** The reused state of a search with some number of the attacker's moves left. */
  private static final class Level {
    final int[] attacks = new int[Moves.MAX_LEGAL];
    final int[] defences = new int[Moves.MAX_LEGAL];
    final Position attacked = Position.initial();
    final Position defended = Position.initial();

    /** The defence that held last time, which usually holds again. */
    int lastDefence = Move.NONE;
  }

  private final Level[] levels =
      Stream.generate(Level::new).limit(MAX_MOVES + 1).toArray(Level[]::new);

  /** The moves that the shortest forced mate takes, or 0 if it takes more than these. */
  public int shortest(Position position, int mostMoves) {
    for (int moves = 1; moves <= mostMoves; moves++) {
      if (canMate(position, moves)) {
        return moves;
      }
    }
    return 0;
  }

  /** Every first move that forces mate within so many moves, itself included. */
  public int[] keys(Position position, int moves) {
    return Arrays.stream(Moves.legal(position))
        .filter(move -> forces(position, move, moves))
        .toArray();
  }

  /** Whether a legal move forces mate within so many moves, itself included. */
  public boolean forces(Position position, int move, int moves) {
    Level level = levels[moves];
    Position attacked = level.attacked;
    attacked.copyFrom(position);
    attacked.play(move);
    if (moves == 1) {
      return attacked.isCheckmate();
    }
    // A check leaves the attacker few moves, so it is the defence that is quickest to prove.
    int checks = moves > 2 ? Checks.candidates(attacked, level.defences) : 0;
    for (int index = 0; index < checks; index++) {
      if (holds(level.defences[index], moves)) {
        return false;
      }
    }
    int repeated = sameMoveIn(level.lastDefence, attacked);
    if (repeated != Move.NONE && holds(repeated, moves)) {
      return false;
    }
    // Nearly any defence holds, so they are listed only one role at a time.
    boolean canMove = false;
    for (int role = Role.KING; role >= Role.PAWN; role--) {
      int count = Moves.addLegal(attacked, role, level.defences, 0);
      for (int index = 0; index < count; index++) {
        if (holds(level.defences[index], moves)) {
          // An answer to a check is of little use against other moves.
          level.lastDefence = attacked.isCheck() ? level.lastDefence : level.defences[index];
          return false;
        }
      }
      canMove |= count > 0;
    }
    return canMove || attacked.isCheck();
  }

  private boolean canMate(Position position, int moves) {
    int[] attacks = levels[moves].attacks;
    int count = moves == 1 ? Checks.candidates(position, attacks) : Moves.legal(position, attacks);
    for (int index = 0; index < count; index++) {
      if (forces(position, attacks[index], moves)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a defence to the level's attack escapes mate in the moves that are left after it. */
  private boolean holds(int defence, int moves) {
    Level level = levels[moves];
    level.defended.copyFrom(level.attacked);
    level.defended.play(defence);
    return !canMate(level.defended, moves - 1);
  }

  /** A move of another position, if the same piece can make it here. */
  private static int sameMoveIn(int move, Position position) {
    return move == Move.NONE
        ? Move.NONE
        : Moves.find(
            position,
            Move.role(move),
            Squares.of(Move.from(move)),
            Move.to(move),
            Move.promotion(move));
  }
}
