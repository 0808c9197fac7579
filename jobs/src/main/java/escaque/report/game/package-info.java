/**
 * A stored game as the sections of a report see it, and the classes by which they break their
 * figures down. Start at {@link escaque.report.game.ReportedGame}.
 */
package escaque.report.game;
