/**
 * The player section: one player's games in; a rating curve, the score over time and the worst
 * moves out. Start at {@link escaque.report.player.PlayerCounters}.
 */
package escaque.report.player;
