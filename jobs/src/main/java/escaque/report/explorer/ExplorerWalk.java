package escaque.report.explorer;

import static escaque.report.explorer.ExplorerPositions.ABSENT;

import escaque.analysis.opening.OccupancyFilter;
import escaque.report.counter.GameGroup;
import escaque.report.game.ReportedGame;
import escaque.rules.Position;
import java.util.Arrays;

/**
 * Takes games through the explorer's positions. It seldom needs a board: among them it knows where
 * each move leads, and outside them the occupied squares rule out nearly every return.
 */
public final class ExplorerWalk {
  private static final long OCCUPIED_AT_START = Position.initial().occupied();

  private final ExplorerPositions positions;
  private final ExplorerCounters counters;
  private final int[] startBySide = new int[2];
  private final int[] visited = new int[ExplorerPositions.DEPTH + 1];
  private int visits;

  public ExplorerWalk(ExplorerPositions positions, ExplorerCounters counters) {
    this.positions = positions;
    this.counters = counters;
    Arrays.setAll(startBySide, side -> positions.numberOf(Position.initial(), side));
  }

  /** A game that repeats a position counts there once, with the move that it first played. */
  public void follow(ReportedGame game) {
    int depth = ExplorerPositions.depthOf(game);
    if (depth == 0) {
      return;
    }
    int[] moves = game.played().moves(depth);
    visits = 0;
    long occupied = OCCUPIED_AT_START;
    int position = startBySide[game.side()];
    for (int ply = 0; ply < depth; ply++) {
      int move = positions.numberOfMove(position, moves[ply]);
      if (visit(position, game, ply) && move != ABSENT) {
        counters.addMove(move, game);
      }
      occupied = OccupancyFilter.after(occupied, moves[ply]);
      if (move != ABSENT) {
        position = positions.destination(move);
      } else if (positions.mayHave(occupied)) {
        position = positions.numberOf(game.positionAfter(ply + 1), game.side());
      } else {
        position = ABSENT;
      }
    }
    visit(position, game, depth);
  }

  /** Counts the game in a position; false if that is none of ours, or the game has been there. */
  private boolean visit(int position, ReportedGame game, int ply) {
    if (position == ABSENT) {
      return false;
    }
    for (int index = 0; index < visits; index++) {
      if (visited[index] == position) {
        return false;
      }
    }
    visited[visits++] = position;
    counters.positions().of(position, GameGroup::new).add(game, ply);
    return true;
  }
}
