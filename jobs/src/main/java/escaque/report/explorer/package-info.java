/**
 * The opening explorer. A collection has too many positions to count them all, so the scan keeps
 * each game's first moves on the executors, a fixed sample of those picks the common positions, and
 * these are then counted exactly in every game.
 */
package escaque.report.explorer;
