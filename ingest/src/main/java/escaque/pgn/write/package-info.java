/**
 * Moves, or a game that has been read, in; PGN's export format out. Start at {@link
 * escaque.pgn.write.PgnWriter}, which loses nothing; {@link escaque.pgn.write.StandardWriter}
 * writes for strict programs.
 */
package escaque.pgn.write;
