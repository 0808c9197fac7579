package escaque.analysis.search;

import java.io.Serializable;

/**
 * Where a search found what it looked for.
 *
 * @param ply the half-move, from 1, that brings the position about, begins the moves or makes the
 *     motif; 0 for the start position
 * @param side the {@link Color} for which it matched; each search says what that means
 * @param materialWon in pawns, of a motif; 0 for any other search
 */
public record Match(int ply, int side, int materialWon) implements Serializable {
  Match(int ply, int side) {
    this(ply, side, 0);
  }
}
