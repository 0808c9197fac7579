/** The endgames section: how often each balance of a few pieces is won, drawn and lost. */
package escaque.report.endgames;
