package escaque.analysis.opening;

import escaque.pgn.Game;
import escaque.rules.Mix;
import org.jspecify.annotations.Nullable;

/**
 * Looks up many games in a book, on one thread. Most games open as an earlier one did, so it
 * remembers the name for each run of first moves instead of replaying them.
 */
public final class OpeningFinder {
  private static final int SLOT_BITS = 14;

  private final OpeningBook book;
  private final long[] lines = new long[1 << SLOT_BITS];
  private final @Nullable Opening[] openings = new Opening[1 << SLOT_BITS];

  public OpeningFinder(OpeningBook book) {
    this.book = book;
  }

  /** None for Chess960, a set-up position, or moves that reach no named position. */
  public @Nullable Opening find(Game game) {
    int plies = book.pliesInBook(game);
    long line = 0;
    for (int index = 0; index < plies; index++) {
      line = (Long.rotateLeft(line, 29) + game.move(index)) * Mix.GOLDEN;
    }
    int slot = (int) (line >>> (Long.SIZE - SLOT_BITS));
    if (lines[slot] != line) {
      lines[slot] = line;
      openings[slot] = book.lastNamed(game, plies);
    }
    return plies == 0 ? null : openings[slot];
  }
}
