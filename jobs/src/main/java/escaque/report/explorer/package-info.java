/**
 * The opening explorer. A collection has too many positions to count them all, so a fixed sample of
 * its games picks the common ones, which are then counted exactly in every game. Start at {@link
 * escaque.report.explorer.ExplorerPositions}.
 */
package escaque.report.explorer;
