package escaque.pgn.replay;

import escaque.rules.Position;

/** The moves that have replayed, and the positions at either end. */
final class MainLine {
  final Position start = Position.initial();
  final Position end = Position.initial();
  int[] moves = new int[1024];
  int plies;

  /** Checking a game needs no hashes, so they are made on a second board as far as is asked. */
  private final Position hashed = Position.initial();

  private long[] hashes = new long[moves.length];
  private int hashCount;

  void restart() {
    end.copyFrom(start);
    plies = 0;
    hashCount = 0;
  }

  /** Makes room for this many moves, before any is added. */
  void reserve(int count) {
    if (count > moves.length) {
      moves = new int[count];
    }
  }

  long hashAfter(int count) {
    if (hashCount == 0) {
      hashes = hashes.length > plies ? hashes : new long[plies + 1];
      hashed.copyFrom(start);
      hashes[hashCount++] = hashed.hash();
    }
    while (hashCount <= count) {
      hashed.play(moves[hashCount - 1]);
      hashes[hashCount++] = hashed.hash();
    }
    return hashes[count];
  }

  void truncate(int plies, Position position) {
    this.plies = plies;
    end.copyFrom(position);
  }
}
