/** The search section: at which half-move, and for which side, each game matched a search. */
package escaque.report.matches;
