/**
 * Moves, or a game that has been read, in; PGN's export format out. Start at {@link
 * escaque.pgn.write.PgnWriter}.
 */
package escaque.pgn.write;
