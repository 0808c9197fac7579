package escaque.report.explorer;

import escaque.analysis.opening.Silhouettes;
import escaque.rules.Color;
import escaque.rules.Position;
import java.util.Iterator;

/**
 * Takes games through the candidate positions. It seldom needs a board: among the candidates it
 * knows where each move leads, and outside them the occupied squares rule out nearly every return.
 */
public final class Walk {
  private static final long OCCUPIED_AT_START = Position.initial().occupied();

  private final Candidates candidates;
  private final PositionCounts counts = new PositionCounts();
  private final int[] startBySide = new int[2];
  private final long[] lastVisitor = new long[Candidates.SLOTS];
  private long visitor;

  private Walk(Candidates candidates) {
    this.candidates = candidates;
    for (int side = Color.WHITE; side <= Color.BLACK; side++) {
      startBySide[side] = candidates.slotOf(Position.initial(), side);
    }
  }

  /** Counts the visits of some blocks of packed {@link Beginning}s. */
  public static PositionCounts count(Iterator<byte[]> blocks, Candidates candidates) {
    Walk walk = new Walk(candidates);
    while (blocks.hasNext()) {
      Beginning game = new Beginning(blocks.next());
      while (game.next()) {
        walk.follow(game);
      }
    }
    return walk.counts;
  }

  /** A game that repeats a position counts there once, with the move that it first played. */
  private void follow(Beginning game) {
    visitor++;
    long occupied = OCCUPIED_AT_START;
    int slot = startBySide[game.side()];
    for (int ply = 0; ply < game.plies(); ply++) {
      int move = game.move(ply);
      occupied = Silhouettes.after(occupied, move);
      slot =
          isFirstVisit(slot)
              ? leave(counts.add(slot, move, game), game, ply + 1, occupied)
              : find(game, ply + 1, occupied);
    }
    if (isFirstVisit(slot)) {
      counts.add(slot, game.move(game.plies()), game);
    }
  }

  private boolean isFirstVisit(int slot) {
    if (slot == Candidates.ABSENT || lastVisitor[slot] == visitor) {
      return false;
    }
    lastVisitor[slot] = visitor;
    return true;
  }

  /** The slot that an exit leads to, which the first game to take it finds out. */
  private int leave(int exit, Beginning game, int plies, long occupied) {
    if (!counts.knowsDestination(exit)) {
      counts.setDestination(exit, find(game, plies, occupied));
    }
    return counts.destination(exit);
  }

  private int find(Beginning game, int plies, long occupied) {
    return candidates.mayHave(occupied)
        ? candidates.slotOf(game.after(plies), game.side())
        : Candidates.ABSENT;
  }
}
