/** The player section: a rating curve, the score over time and the worst moves. */
package escaque.report.player;
