package escaque.select;

import escaque.pgn.SanLine;
import escaque.rules.Position;
import java.io.Serializable;

/** Something to look for on the board at every ply of a main line. */
public interface Search extends Serializable {
  boolean isFoundIn(Position position);

  /** False only if no play from this position can lead to it, which ends a replay early. */
  boolean canFollow(Position position);

  /** Plays an opened line on its start position, until it is found or out of reach. */
  default boolean isReached(Position position, SanLine line) {
    while (!isFoundIn(position)) {
      if (!line.hasNext() || !canFollow(position)) {
        return false;
      }
      position.play(line.next(position));
    }
    return true;
  }
}
