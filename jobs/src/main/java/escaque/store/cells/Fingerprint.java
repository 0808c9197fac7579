package escaque.store.cells;

import escaque.pgn.Game;
import escaque.rules.Fen;
import escaque.rules.Mix;
import escaque.rules.Move;

/** A hash of a game's start position and main line. It is stored, so it can never change. */
final class Fingerprint {

  private Fingerprint() {}

  static long of(Game game) {
    long hash = 0;
    if (game.hasBoard() && !game.start().isInitial()) {
      String start = Fen.epd(game.start());
      for (int index = 0; index < start.length(); index++) {
        hash = add(hash, start.charAt(index));
      }
    }
    for (int index = 0; index < game.plies(); index++) {
      int move = game.move(index);
      hash = add(hash, Move.from(move) | Move.to(move) << 6 | Move.promotion(move) << 12);
    }
    return hash;
  }

  private static long add(long hash, int value) {
    return Long.rotateLeft((hash + value + 1) * Mix.GOLDEN, 31);
  }
}
