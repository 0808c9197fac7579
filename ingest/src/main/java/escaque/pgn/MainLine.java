package escaque.pgn;

import escaque.rules.Position;
import java.util.Arrays;

/** The moves that have replayed, with the positions at either end and a hash of each between. */
final class MainLine {
  final Position start = Position.initial();
  final Position end = Position.initial();
  int[] moves = new int[512];
  long[] hashes = new long[moves.length + 1];
  int plies;

  void restart() {
    end.copyFrom(start);
    hashes[0] = start.hash();
    plies = 0;
  }

  /** Records a move that has just been played on {@link #end}. */
  void add(int move) {
    if (plies == moves.length) {
      moves = Arrays.copyOf(moves, 2 * plies);
      hashes = Arrays.copyOf(hashes, 2 * plies + 1);
    }
    moves[plies++] = move;
    hashes[plies] = end.hash();
  }

  void truncate(int plies, Position position) {
    this.plies = plies;
    end.copyFrom(position);
  }
}
