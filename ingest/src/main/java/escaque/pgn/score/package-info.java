/**
 * A game as it is written, before any board: the scanners fill a {@link
 * escaque.pgn.score.ScannedGame} with tags and tokens, and replay and writing read it.
 */
package escaque.pgn.score;
