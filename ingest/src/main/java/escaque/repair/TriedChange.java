package escaque.repair;

import escaque.repair.Suggestion.Edit;

/**
 * A change that has been tried on an {@link EditedScore}, and how that score then went.
 *
 * @param ply where it is in that score, from 0
 * @param move the move to put there, if any
 * @param cost what counts against the change itself
 * @param totalCost that, with the cost of the earlier changes and the doubts of all the moves
 *     played
 * @param pliesLeft the half-moves at the score's end that still do not replay
 */
record TriedChange(Edit edit, int ply, int move, int cost, int totalCost, int pliesLeft) {}
