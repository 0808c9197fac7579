/**
 * The laws of chess, on the JDK alone. Squares, roles, colours and moves are named ints and sets of
 * squares are longs, so that replaying a move allocates nothing.
 *
 * <pre>{@code
 * Position position = Position.initial();
 * position.play(San.parse(position, "e4"));
 * Fen.of(position); // rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
 * }</pre>
 */
package escaque.rules;
