/**
 * Finds and proves forced mates by trying every move. {@link escaque.analysis.solver.MateSolver}
 * answers for one position, {@link escaque.analysis.solver.GameMates} for each position of a game,
 * and {@link escaque.analysis.solver.Solution} chooses the lines to show.
 */
package escaque.analysis.solver;
