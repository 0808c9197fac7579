/**
 * Reads PGN. The reader scans a game into tags and tokens, replays the tokens, and gives a verdict;
 * a bad game is a value like any other, and never costs a neighbour.
 *
 * <pre>{@code
 * GameReader reader = new GameReader(ReadOptions.DEFAULT);
 * reader.open("1. e4 e5 2. Cf3 *".getBytes(UTF_8));
 * while (reader.next()) {
 *   reader.game().san(); // e4 e5 Nf3
 * }
 * }</pre>
 */
package escaque.pgn;
