/**
 * A scanned game in, its moves and verdict out. Start at {@link escaque.pgn.replay.GameValidator};
 * {@code Replay} plays the tokens, and {@code Diagnosis} words what went wrong.
 */
package escaque.pgn.replay;
