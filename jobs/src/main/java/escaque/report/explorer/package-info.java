/**
 * The opening explorer. A collection has too many positions to count them all, so the scan keeps
 * only each game's first moves. A fixed sample of these picks the common positions, which are then
 * counted exactly in all of them.
 */
package escaque.report.explorer;
