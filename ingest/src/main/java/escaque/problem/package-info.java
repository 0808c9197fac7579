/**
 * What is wrong with a game, in both languages. A position and a refused move, or a fault in the
 * text, come in; a {@link escaque.problem.Finding} goes out, which the reader places in the game as
 * a {@link escaque.problem.Problem}. Start at {@link escaque.problem.Code}, and at {@link
 * escaque.problem.RefusedMove} for illegal moves.
 */
package escaque.problem;
