/**
 * The search section: the games that matched a search in, tables of the half-move and the side of
 * each match out. It is all in {@link escaque.report.matches.MatchCounters}.
 */
package escaque.report.matches;
