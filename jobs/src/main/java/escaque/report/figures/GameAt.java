package escaque.report.figures;

import java.io.Serializable;

/**
 * A place in a game.
 *
 * @param game the id of a {@link ListedGame}
 * @param ply how many half-moves of the main line have been played, so the last is the one meant
 */
public record GameAt(long game, int ply) implements Serializable {}
