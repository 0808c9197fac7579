/**
 * Looks through a game's main line for a position, a pattern of men, a balance of material, a run
 * of moves or a motif. A {@link escaque.analysis.search.Search} takes a {@link
 * escaque.analysis.search.SearchedGame} and gives a {@link escaque.analysis.search.Match}.
 *
 * <p>Replaying is the cost, so each search first tries to rule the game out from its text or its
 * final material, and stops once a move that cannot be undone has put the goal out of reach. Those
 * tests only ever say no: every match is found on the board.
 */
package escaque.analysis.search;
