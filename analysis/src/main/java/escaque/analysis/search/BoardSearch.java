package escaque.analysis.search;

import escaque.rules.Position;
import org.jspecify.annotations.Nullable;

/** A search for the first position of a kind. */
abstract class BoardSearch implements Search {
  static final int NOT_FOUND = -1;

  private static final long serialVersionUID = 1L;

  /** The last ply at which the position may first arise, or -1 if the game is ruled out. */
  abstract int lastPossiblePly(SearchedGame game);

  /** The side for which the position matches, or {@link #NOT_FOUND}. */
  abstract int sideIn(Position position);

  /** False only if no play from this position can lead to a match. */
  abstract boolean canFollow(Position position);

  @Override
  public final @Nullable Match find(SearchedGame game) {
    int last = lastPossiblePly(game);
    if (last < 0) {
      return null;
    }
    Position position = game.restart();
    for (int ply = 0; ; ply++) {
      int side = sideIn(position);
      if (side != NOT_FOUND) {
        return new Match(ply, side);
      }
      // Only a capture or a pawn's move, which reset this clock, can put much out of reach.
      if (ply == last
          || !game.hasNext()
          || (position.halfmoveClock() == 0 && !canFollow(position))) {
        return null;
      }
      position.play(game.next());
    }
  }
}
